package io.donguri.runtime;

/** A compiled script. It holds nothing of any run or realm, so all threads and engines may share it. */
public interface Program {
    /** Runs in the caller's realm. Gives a top-level return value, else the last expression statement's value. */
    Object run(Frame caller, Object self);
}
