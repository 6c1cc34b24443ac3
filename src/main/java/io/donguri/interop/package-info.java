/**
 * The bridge between scripts and Java. A language comes in through {@link io.donguri.interop.Host}, and says what the
 * bridge needs to know of it as a {@link io.donguri.interop.Guest}. The classes are in five groups.
 *
 * <dl>
 *   <dt>Entering and leaving a realm
 *   <dd>{@code HostRealm} is the way in and {@code Outside} the way out, and both pass the {@code Turn} on. An {@code
 *       Embedding} holds what one engine's realms share. {@code JavaErrors} turns Java's exceptions into script errors,
 *       and {@code Failure} turns those back, with the help of {@code Causes} and {@code Spelling}.
 *   <dt>Java members
 *   <dd>{@code JavaClass} knows what scripts can do with one class: its {@code Members}, which are {@code Overloads} of
 *       {@code Signature}s, and {@code Property}s. {@code Access} guards them, and a {@code DirectCall} speeds up a hot
 *       one. {@code Containers} indexes lists and maps, {@code JavaRelations} compares objects, and {@code JavaBuiltin}
 *       is the scripts' {@code Java}.
 *   <dt>Conversions
 *   <dd>{@code Conversions} is for where no type is declared. {@code Coercion} is for where one is, and leaves parts to
 *       {@code Scalar}, {@code ContainerCoercion} and {@code InterfaceProxy}. {@code DataCopy} copies Java's data in, and
 *       {@code PlainCopy} a script's data out.
 *   <dt>Views
 *   <dd>A {@code View} is a script's object in Java's hands: {@code ListView}, {@code MapView}, {@code FunctionView} and
 *       so on. {@code Contents} compares and hashes views, and {@code Display} prints them, within the limits.
 *   <dt>Native classes
 *   <dd>{@code NativeType} reads the annotations, {@code Natives} makes a realm's objects for them, and a {@code Peer} is
 *       the Java object behind an instance. {@code Releases} runs the hooks. {@code CallInProgress} is what a native
 *       function sees of its call.
 * </dl>
 */
@NullMarked
package io.donguri.interop;

import org.jspecify.annotations.NullMarked;
