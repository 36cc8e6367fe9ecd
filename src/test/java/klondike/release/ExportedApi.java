package klondike.release;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists what a program can use of the exported packages, one fact a line, such that a change which breaks a caller
 * removes a line. So a member has a line of its own, but a list to which nothing may be added, such as the permitted
 * subtypes of a sealed type, is a single line.
 */
final class ExportedApi {
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    private ExportedApi() {}

    static List<String> lines() throws IOException {
        return types().stream()
                .flatMap(type -> facts(type).stream().map(fact -> type.getName() + ": " + fact))
                .map(line -> line.replace("java.lang.", ""))
                .sorted()
                .toList();
    }

    /** The classes that a program can name, in the order of their names. */
    static List<Class<?>> types() throws IOException {
        // The tests run on the class path, where there is no module to ask.
        List<String> exported = EXPORT.matcher(Files.readString(Path.of("src/main/java/module-info.java")))
                .results()
                .map(export -> export.group(1))
                .toList();
        return new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("klondike").stream()
                        .filter(type -> exported.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(ExportedApi::isVisible)
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers()) && (!type.isMemberClass() || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static List<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>();
        facts.add(kind(type) + typeParameters(type.getTypeParameters()));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(supertype -> !supertype.equals(Object.class))
                .forEach(supertype -> facts.add("extends " + supertype.getTypeName()));
        if (type.isSealed() && !type.isEnum()) {
            facts.add("permits "
                    + sorted(Arrays.stream(type.getPermittedSubclasses()).map(Class::getName)));
        }
        if (type.isRecord()) {
            facts.add("components "
                    + list(
                            type.getRecordComponents(),
                            part -> part.getGenericType().getTypeName() + " " + part.getName()));
        }
        if (Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) {
            facts.add("subtypes must implement "
                    + sorted(Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(ExportedApi::nameAndParameters)));
        }
        visible(type.getDeclaredFields()).map(ExportedApi::field).forEach(facts::add);
        visible(type.getDeclaredConstructors()).map(ExportedApi::signature).forEach(facts::add);
        visible(type.getDeclaredMethods()).map(ExportedApi::signature).forEach(facts::add);
        return facts;
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        return Modifier.toString(type.getModifiers())
                + (type.isRecord() ? " record" : type.isInterface() ? "" : " class");
    }

    static <T extends Member> Stream<T> visible(T[] members) {
        return Arrays.stream(members).filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
    }

    private static String field(Field field) {
        String declaration = Modifier.toString(field.getModifiers()) + " "
                + field.getGenericType().getTypeName() + " " + field.getName();
        if (field.isEnumConstant()) {
            return "constant " + field.getName() + " at " + ((Enum<?>) value(field)).ordinal();
        }
        // The compiler copies a constant of these types into its caller.
        boolean constant = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        return constant ? declaration + " = " + value(field) : declaration;
    }

    static Object value(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null);
        } catch (IllegalAccessException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }

    private static String signature(Executable member) {
        // A caller cannot tell whether a method is synchronized, nor whether a method of a final class is final.
        int ignored = Modifier.SYNCHRONIZED | member.getDeclaringClass().getModifiers() & Modifier.FINAL;
        Type[] thrown = member.getGenericExceptionTypes();
        return Modifier.toString(member.getModifiers() & Modifier.methodModifiers() & ~ignored)
                + typeParameters(member.getTypeParameters())
                + (member instanceof Method method
                        ? " " + method.getGenericReturnType().getTypeName() + " "
                        : " ")
                + nameAndParameters(member)
                + (member.isVarArgs() ? " varargs" : "")
                + (thrown.length == 0
                        ? ""
                        : " throws " + sorted(Arrays.stream(thrown).map(Type::getTypeName)));
    }

    private static String nameAndParameters(Executable member) {
        return (member instanceof Method ? member.getName() : "new")
                + list(member.getGenericParameterTypes(), Type::getTypeName);
    }

    private static String typeParameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : " generic " + list(variables, each -> each + " extends " + list(each.getBounds(), Type::getTypeName));
    }

    private static <T> String list(T[] items, Function<T, String> text) {
        return Arrays.stream(items).map(text).collect(joining(", ", "(", ")"));
    }

    private static String sorted(Stream<String> items) {
        return items.distinct().sorted().collect(joining(", ", "[", "]"));
    }
}
