package klondike.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.deal.Deal;
import klondike.proof.Proof;
import klondike.solver.Solver;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.Study;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Calls every exported constructor and method with null for each argument in turn. The call itself must throw
 * {@link NullPointerException}: it may not keep the null for later, ignore it, or use a callback first.
 */
class NullArgumentsTest {
    private static final byte[] RESULTS =
            "deal,draw,verdict,moves,nodes,millis\n1,3,unwinnable,,136,7\n".getBytes(StandardCharsets.UTF_8);

    /** Makes the other arguments, and the objects to call. Add a type here if {@link #sample} cannot make one. */
    private final Map<Class<?>, Supplier<?>> samples = new HashMap<>();

    private final List<Executable> exported = members();
    private final Set<Class<?>> beingMade = new HashSet<>();

    @TempDir
    Path folder;

    NullArgumentsTest() {
        samples.put(boolean.class, () -> true);
        samples.put(int.class, () -> 1);
        samples.put(long.class, () -> 1L);
        samples.put(double.class, () -> 1.0);
        samples.put(BigInteger.class, () -> BigInteger.ONE);
        samples.put(String.class, () -> "1");
        samples.put(Duration.class, () -> Duration.ofSeconds(1));
        samples.put(Optional.class, Optional::empty);
        samples.put(OptionalInt.class, OptionalInt::empty);
        samples.put(List.class, List::of);
        samples.put(Collection.class, List::of);
        samples.put(Set.class, Set::of);
        samples.put(Iterator.class, Collections::emptyIterator);
        samples.put(Path.class, () -> folder);
        samples.put(InputStream.class, () -> new ByteArrayInputStream(RESULTS));
        samples.put(OutputStream.class, OutputStream::nullOutputStream);
        samples.put(Reader.class, () -> new StringReader(""));
        samples.put(Writer.class, StringWriter::new);
        samples.put(Appendable.class, StringWriter::new);
        samples.put(Move.class, () -> Move.DRAW);
        samples.put(Move.Transfer.class, () -> new Move.Transfer(Card.parse("AS"), Pile.WASTE, Pile.FOUNDATION));
        samples.put(Pile.class, () -> Pile.COLUMN_1);
        samples.put(Position.class, () -> Fixtures.seed(1, 3));
        samples.put(
                Proof.class,
                () -> new Solver().prove(sample(Position.class)).proof().orElseThrow());
        samples.put(Game.class, () -> Game.of(sample(Position.class)));
        samples.put(Deal.class, () -> Deal.of(sample(Position.class)));
        samples.put(PlayerView.class, () -> PlayerView.of(sample(Position.class)));
        samples.put(Row.class, () -> sample(ResultReader.class).next().orElseThrow());
    }

    @Test
    void everyExportedMemberRefusesNull() {
        List<String> faults = new ArrayList<>();
        int calls = 0;
        for (Executable member : exported) {
            Class<?>[] types = member.getParameterTypes();
            for (int i = 0; i < types.length; i++) {
                if (!types[i].isPrimitive()) {
                    Object outcome = callWithNull(member, i);
                    calls++;
                    if (!(outcome instanceof NullPointerException)) {
                        faults.add(member + ", argument " + (i + 1) + ": "
                                + (outcome instanceof Throwable ? outcome : "accepted") + "\n");
                    }
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(calls).isGreaterThan(100);
    }

    @Test
    void aHeaderMayNotHoldNull() {
        assertThatNullPointerException().isThrownBy(() -> new Study().withRuleColumnsOf(Arrays.asList("draw", null)));
    }

    /** Leaves out {@code equals}, whose contract allows null, and the methods that a program implements itself. */
    private static List<Executable> members() {
        try {
            return ExportedApi.types().stream()
                    .flatMap(type -> Stream.<Executable>concat(
                            ExportedApi.visible(type.getDeclaredConstructors()),
                            ExportedApi.visible(type.getDeclaredMethods())))
                    .filter(member -> !member.getName().equals("equals"))
                    .filter(member ->
                            !Modifier.isAbstract(member.getModifiers()) || !isCallback(member.getDeclaringClass()))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static boolean isCallback(Class<?> type) {
        return type.isInterface() && !type.isSealed();
    }

    private Object callWithNull(Executable member, int index) {
        Class<?>[] types = member.getParameterTypes();
        return call(
                member,
                IntStream.range(0, types.length)
                        .mapToObj(i -> i == index ? null : sample(types[i]))
                        .toArray());
    }

    private Object[] arguments(Executable member) {
        return Stream.of(member.getParameterTypes()).map(this::sample).toArray();
    }

    /** Returns what the member returns, or what it throws. */
    private Object call(Executable member, Object[] arguments) {
        try {
            if (member instanceof Method method) {
                return method.invoke(needsReceiver(method) ? sample(method.getDeclaringClass()) : null, arguments);
            }
            return ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException thrown) {
            return thrown.getCause();
        } catch (ReflectiveOperationException unusable) {
            throw new LinkageError(member.toString(), unusable);
        }
    }

    /** Makes a value of a type: the one listed, a constant, a callback, or what the simplest exported member gives. */
    @SuppressWarnings("unchecked") // Class.cast refuses the primitive types.
    private <T> T sample(Class<T> type) {
        if (samples.containsKey(type)) {
            return (T) samples.get(type).get();
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (isCallback(type)) {
            return (T) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                        if (method.isDefault()) {
                            return InvocationHandler.invokeDefault(proxy, method, given);
                        }
                        throw new AssertionError("a callback was used before the arguments were checked");
                    });
        }
        for (Field constant : type.getFields()) {
            if (constant.getType() == type && Modifier.isStatic(constant.getModifiers())) {
                return (T) ExportedApi.value(constant);
            }
        }
        beingMade.add(type);
        Object made = exported.stream()
                .filter(member -> makes(member, type))
                .sorted(Comparator.comparing(NullArgumentsTest::needsReceiver)
                        .thenComparing(Executable::getParameterCount)
                        .thenComparing(Executable::toString))
                .map(member -> call(member, arguments(member)))
                .filter(type::isInstance)
                .findFirst()
                .orElseThrow(() -> new AssertionError("add a sample of " + type + " to this test"));
        beingMade.remove(type);
        return type.cast(made);
    }

    /** Whether a member gives a value of the type, and needs none that is still being made. */
    private boolean makes(Executable member, Class<?> type) {
        boolean needsOne = Stream.of(member.getParameterTypes()).anyMatch(beingMade::contains)
                || needsReceiver(member) && beingMade.contains(member.getDeclaringClass());
        Class<?> result = member instanceof Method method ? method.getReturnType() : member.getDeclaringClass();
        return result == type && !needsOne;
    }

    private static boolean needsReceiver(Executable member) {
        return member instanceof Method && !Modifier.isStatic(member.getModifiers());
    }
}
