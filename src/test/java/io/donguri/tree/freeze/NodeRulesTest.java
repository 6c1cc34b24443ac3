package io.donguri.tree.freeze;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.tree.Node;
import io.donguri.tree.UsesSlots;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Code that is frozen runs in another class, where touching something that is not public fails, but only when that line
 * is reached. Running scripts cannot find all such lines, so this reads them.
 */
class NodeRulesTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Node.class.getProtectionDomain().getCodeSource().getLocation());

    private final Set<JavaMethod> copied = new HashSet<>();
    private final List<String> faults = new ArrayList<>();

    @Test
    void copiedCodeTouchesOnlyWhatIsPublic() {
        for (JavaClass type : PRODUCT) {
            for (JavaMethod method : type.getMethods()) {
                if (method.isAnnotatedWith(Inline.class) || (isNodeRecord(type) && isRunOnAFrame(method))) {
                    check(method);
                }
            }
        }
        assertTrue(copied.size() > 100, "found only " + copied.size() + " methods to check");
        assertEquals(List.of(), faults);
    }

    @Test
    void nodesThatReachIntoTheSlotsSayWhich() {
        Set<String> undeclared = PRODUCT.get(Frame.class).getField("slots").getAccessesToSelf().stream()
                .map(JavaAccess::getOriginOwner)
                .filter(type -> isNodeRecord(type) && !type.isAssignableTo(UsesSlots.class))
                .map(JavaClass::getSimpleName)
                .collect(toSet());
        assertEquals(Set.of("ReadLocal", "WriteLocal", "ReadUnboxed"), undeclared);
    }

    private void check(JavaMethod method) {
        if (!copied.add(method)) {
            return;
        }
        for (JavaAccess<?> access : method.getAccessesFromSelf()) {
            JavaMember member = access.getTarget().resolveMember().orElse(null);
            if (access.getTargetOwner().equals(method.getOwner()) && isNodeRecord(method.getOwner())) {
                checkOwn(access, member);
            } else if (!isPublic(access.getTargetOwner()) || (member != null && !isPublic(member))) {
                faults.add(access.getDescription());
            }
        }
        method.getInstanceofChecks().stream()
                .filter(check -> !isPublic(check.getRawType()))
                .forEach(check -> faults.add(check.toString()));
    }

    private void checkOwn(JavaAccess<?> access, JavaMember member) {
        if (member instanceof JavaMethod helper) {
            check(helper);
        } else if (member.getModifiers().contains(JavaModifier.STATIC) && !isPublic(member)) {
            faults.add(access.getDescription());
        }
    }

    private static boolean isNodeRecord(JavaClass type) {
        return type.isRecord() && type.isAssignableTo(Node.class);
    }

    private static boolean isRunOnAFrame(JavaMethod method) {
        return isPublic(method) && method.getRawParameterTypes().stream().anyMatch(p -> p.isEquivalentTo(Frame.class));
    }

    private static boolean isPublic(JavaClass type) {
        JavaClass element = type.getBaseComponentType();
        return element.isPrimitive() || element.getModifiers().contains(JavaModifier.PUBLIC);
    }

    private static boolean isPublic(JavaMember member) {
        return member.getModifiers().contains(JavaModifier.PUBLIC);
    }
}
