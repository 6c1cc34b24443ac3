/**
 * What a host needs beyond {@code javax.script}.
 *
 * <ul>
 *   <li>{@link io.donguri.api.Options} and {@link io.donguri.api.MemberFilter} say what a script may do.
 *   <li>{@link io.donguri.api.ScriptValue} and its subtypes are script objects as Java sees them.
 *   <li>{@link io.donguri.api.NativeFunction} and {@link io.donguri.api.NativeClass} write script functions and
 *       classes in Java.
 *   <li>{@link io.donguri.api.DonguriException} describes a failure.
 * </ul>
 *
 * <p>Hosts implement only {@code MemberFilter} and {@code NativeFunction}. The other interfaces may gain methods.
 */
@NullMarked
package io.donguri.api;

import org.jspecify.annotations.NullMarked;
