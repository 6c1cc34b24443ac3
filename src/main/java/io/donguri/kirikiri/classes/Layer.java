package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.value.TjsObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer's place in its tree, and its sizes. The image is never smaller than the layer. */
final class Layer extends Kept {
    private static final int FIRST_SIZE = 32;

    final List<Layer> children = new ArrayList<>();

    @Nullable
    TjsObject self;

    @Nullable
    TjsObject window;

    @Nullable
    TjsObject font;

    @Nullable
    Layer parent;

    /** The layer that a transition in progress leads to. */
    @Nullable
    Layer source;

    boolean takesChildren;
    EventLoop.@Nullable Event transitionEnd;
    int width = FIRST_SIZE;
    int height = FIRST_SIZE;
    int imageWidth = FIRST_SIZE;
    int imageHeight = FIRST_SIZE;

    void setSize(int newWidth, int newHeight) {
        width = Math.max(0, newWidth);
        height = Math.max(0, newHeight);
        imageWidth = Math.max(imageWidth, width);
        imageHeight = Math.max(imageHeight, height);
    }

    void setImageSize(int newWidth, int newHeight) {
        imageWidth = Math.max(0, newWidth);
        imageHeight = Math.max(0, newHeight);
        width = Math.min(width, imageWidth);
        height = Math.min(height, imageHeight);
    }

    /** Those that have not been invalidated, from back to front. */
    List<Layer> liveChildren() {
        children.removeIf(child -> child.self == null || !child.self.isValid());
        return children;
    }

    int order() {
        return parent == null ? 0 : parent.liveChildren().indexOf(this);
    }

    void join(@Nullable Layer newParent, int order) {
        if (newParent != null && newParent.isWithin(this)) {
            throw ScriptError.of("a layer cannot be within itself");
        }
        if (parent != null) {
            parent.children.remove(this);
        }
        parent = newParent;
        if (newParent != null) {
            newParent.children.add(
                    Math.max(0, Math.min(order, newParent.liveChildren().size())), this);
        }
    }

    /** Whether it and all the layers around it have this truth. */
    boolean hasThroughout(String flag, long otherwise) {
        Layer layer = this;
        while (layer != null && layer.number(flag, otherwise) != 0) {
            layer = layer.parent;
        }
        return layer == null;
    }

    /** As at the end of a transition: each takes the other's place, with its children or else under the other's. */
    void exchangeWith(Layer other, boolean withChildren) {
        if (other == this) {
            return;
        } else if (isWithin(other) && !other.isWithin(this)) {
            other.exchangeWith(this, withChildren);
            return;
        }
        Layer ownParent = parent;
        Layer otherParent = other.parent;
        int ownOrder = order();
        int otherOrder = other.order();
        List<Layer> own = List.copyOf(liveChildren());
        List<Layer> others = List.copyOf(other.liveChildren());
        boolean holdsOther = other.isWithin(this);
        join(null, 0);
        other.join(ownParent, ownOrder);
        join(holdsOther ? other : otherParent, otherOrder);
        if (!withChildren) {
            own.stream().filter(child -> child != other).forEach(child -> child.join(other, Integer.MAX_VALUE));
            others.forEach(child -> child.join(this, Integer.MAX_VALUE));
        }
        for (String name : List.of("left", "top", "visible", "absolute")) {
            Object value = get(name, 0L);
            set(name, other.get(name, 0L));
            other.set(name, value);
        }
    }

    boolean isWithin(Layer outer) {
        Layer layer = this;
        while (layer != null && layer != outer) {
            layer = layer.parent;
        }
        return layer != null;
    }
}
