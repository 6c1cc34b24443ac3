/** The parser front that both languages share: how ANTLR is driven, limited and made to report errors. */
@NullMarked
package io.donguri.parsing;

import org.jspecify.annotations.NullMarked;
