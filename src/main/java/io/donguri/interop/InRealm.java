package io.donguri.interop;

/** What Java holds of one realm: the view of an object, or Bindings that an engine made. It is a tool's way in. */
public interface InRealm {
    HostRealm realm();
}
