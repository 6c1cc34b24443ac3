/**
 * What the names in a script mean, in a form that suits both languages.
 *
 * <p>Each language's {@code Resolver} states its scoping rules by filling a {@link NameTable} while the parser reads
 * the text. Lowering asks that table which {@link Declaration} a name refers to. Tools get {@link Names}, which also
 * has every {@link Use} and {@link Scope}, from the language's {@code Analysis}.
 */
@NullMarked
package io.donguri.parsing.names;

import org.jspecify.annotations.NullMarked;
