package klondike.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The library's jar holds only those classes of fastutil that pom.xml lists. The other tests run with all of fastutil,
 * so this one works out which classes the library can need, and compares them with the list.
 *
 * <p>It follows the calls that name a fastutil type. It would miss a call made on a fastutil collection through a JDK
 * type such as {@code List}, so declare each one with its own type.
 */
class BundledFastutilTest {
    private static final String FASTUTIL = "it.unimi.dsi.fastutil.";
    private static final Pattern LISTED = Pattern.compile("<include>it/unimi/dsi/fastutil/(.*)\\.class</include>");

    private record Call(Class<?> owner, String name, List<Class<?>> parameters) {}

    private final Map<Class<?>, JavaClass> needed = new HashMap<>();
    private final Set<Class<?>> constructed = new HashSet<>();
    private final Set<JavaCodeUnit> reached = new HashSet<>();

    /** A for-each loop makes the first two calls, through the JDK's type. */
    private final Set<Call> calls = new HashSet<>(
            Set.of(new Call(Iterator.class, "hasNext", List.of()), new Call(Iterator.class, "next", List.of())));

    @Test
    void thePomListsTheClassesThatTheLibraryCanLoad() throws Exception {
        ArchConfiguration.withThreadLocalScope(configuration -> {
            // Otherwise each import would read most of fastutil.
            configuration.setResolveMissingDependenciesFromClassPath(false);
            followCalls();
        });

        assertThat(LISTED.matcher(Files.readString(Path.of("pom.xml")))
                        .results()
                        .map(include -> include.group(1)))
                .as("the fastutil classes that pom.xml includes in the library")
                .containsExactlyInAnyOrderElementsOf(loadedByLinking());
    }

    /** Starts from our own calls, and goes on until no more code is reached. */
    private void followCalls() {
        new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("klondike").stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTargetOwner().getName().startsWith(FASTUTIL))
                        .forEach(this::follow);
        int known;
        do {
            known = reached.size();
            for (Call call : List.copyOf(calls)) {
                dispatch(call, call.owner());
                // A map calls equals and hashCode on its keys, and no key of ours is itself a fastutil collection.
                if (!call.name().equals(JavaConstructor.CONSTRUCTOR_NAME) && call.owner() != Object.class) {
                    List.copyOf(constructed).stream()
                            .filter(call.owner()::isAssignableFrom)
                            .forEach(receiver -> dispatch(call, receiver));
                }
            }
        } while (reached.size() > known);
    }

    private void follow(JavaAccess<?> access) {
        Class<?> owner = access.getTargetOwner().reflect();
        need(owner);
        if (access instanceof JavaCodeUnitAccess<?> call) {
            List<Class<?>> parameters = classes(call.getTarget().getRawParameterTypes());
            calls.add(new Call(owner, call.getName(), parameters));
            parameters.forEach(this::need);
            need(call.getTarget().getRawReturnType().reflect());
            if (call.getName().equals(JavaConstructor.CONSTRUCTOR_NAME) && !Modifier.isAbstract(owner.getModifiers())) {
                constructed.add(owner);
            }
        }
    }

    /** Reaches the code that a call runs on an object of exactly this class. */
    private void dispatch(Call call, Class<?> receiver) {
        List<Class<?>> declarers = Stream.of(receiver.getMethods())
                .filter(method -> method.getName().equals(call.name())
                        && List.of(method.getParameterTypes()).equals(call.parameters()))
                .<Class<?>>map(Method::getDeclaringClass)
                .toList();
        if (declarers.isEmpty()) {
            // The code is not a public method, so it is in the class or in one of its superclasses.
            declarers = Stream.<Class<?>>iterate(receiver, type -> type != null, Class::getSuperclass)
                    .toList();
        }
        declarers.stream()
                .filter(needed::containsKey)
                .flatMap(type -> needed.get(type).getCodeUnits().stream())
                .filter(code -> code.getName().equals(call.name())
                        && classes(code.getRawParameterTypes()).equals(call.parameters()))
                .toList()
                .forEach(this::reach);
    }

    private void reach(JavaCodeUnit code) {
        if (reached.add(code)) {
            code.getAccessesFromSelf().forEach(this::follow);
            code.getInstanceofChecks().forEach(check -> need(check.getRawType().reflect()));
            code.getReferencedClassObjects()
                    .forEach(literal -> need(literal.getRawType().reflect()));
        }
    }

    private void need(Class<?> type) {
        if (type.isArray()) {
            need(type.getComponentType());
        } else if (type.getName().startsWith(FASTUTIL) && !needed.containsKey(type)) {
            JavaClass code = new ClassFileImporter().importClass(type);
            needed.put(type, code);
            Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .forEach(this::need);
            code.getStaticInitializer().ifPresent(this::reach);
        }
    }

    private static List<Class<?>> classes(List<JavaClass> types) {
        return types.stream().<Class<?>>map(JavaClass::reflect).toList();
    }

    /** Adds the classes that the JVM loads to verify the needed ones, which it does even for methods that never run. */
    private Set<String> loadedByLinking() throws IOException, ClassNotFoundException {
        Set<String> loaded = new TreeSet<>();
        URL jar = HashCommon.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name.substring(FASTUTIL.length()).replace('.', '/'));
                return super.findClass(name);
            }
        }) {
            for (Class<?> type : needed.keySet()) {
                Class.forName(type.getName(), true, loader);
            }
        }
        return loaded;
    }
}
