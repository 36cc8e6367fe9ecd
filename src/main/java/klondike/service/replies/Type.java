package klondike.service.replies;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Move;
import klondike.Rules;
import klondike.solver.Verdict;
import klondike.spelling.Rule;

/**
 * A type in a reply. It writes its values as JSON, and the other languages' types are generated from it, so the two cannot
 * differ. The WebAssembly build has no reflection, which is why a library cannot do this from the records.
 *
 * @param name what other languages call it; or {@link #LIST} or {@link #NULLABLE}, of the {@code element} type
 * @param words the texts that it may be, if there are only a few
 * @param keys its keys in order, if it is an object
 */
public record Type<T>(
        String name, Optional<Type<?>> element, List<String> words, List<Member<T>> keys, Function<T, Object> writer) {
    /** A key of an object. Its value is ready to write, or is empty if the key is left out. */
    public record Member<T>(String name, Type<?> type, boolean isOptional, Function<T, Optional<?>> value) {}

    public static final String LIST = "list";
    public static final String NULLABLE = "nullable";

    public static final Type<Object> TEXT = plain("string", Object::toString);
    public static final Type<Number> NUMBER = plain("number", number -> number);
    public static final Type<Boolean> BOOLEAN = plain("boolean", flag -> flag);
    public static final Type<Card> CARD = plain("Card", Card::toString);
    public static final Type<Move> MOVE = plain("Move", Move::toString);

    /** A chance is cut to twelve places, since platforms print the last digits of a fraction differently. */
    public static final Type<Double> CHANCE = plain("number", chance -> Math.round(chance * 1e12) / 1e12);

    public static final Type<Object> VERDICT = oneOf("Verdict", (Object[]) Verdict.values());

    static <T> Type<T> plain(String name, Function<T, Object> writer) {
        return new Type<>(name, Optional.empty(), List.of(), List.of(), writer);
    }

    static Type<Object> oneOf(String name, Object... words) {
        return new Type<>(
                name, Optional.empty(), Stream.of(words).map(Object::toString).toList(), List.of(), Object::toString);
    }

    /** An object with no keys yet. */
    static <T> Type<T> object(String name) {
        return plain(name, value -> value);
    }

    /** The rules in a reply: always the draw, and any other only if it is not the usual one. */
    static Type<Rules> rules() {
        Type<Rules> type = object("Rules");
        for (Rule rule : Rule.ALL) {
            Type<Object> value = switch (rule) {
                case GOAL -> TEXT;
                case DRAW, PASSES, MAX_MOVES -> plain("number", number -> number);
                case BACK -> plain("false", no -> no);
                case SCORING -> oneOf("", "vegas");
            };
            type = type.with(new Member<>(
                    rule.key(),
                    value,
                    rule != Rule.DRAW,
                    rules -> Optional.of(rule)
                            .filter(Rule.stated(rules)::contains)
                            .map(stated -> stated.json(rules))));
        }
        return type;
    }

    Type<List<? extends T>> list() {
        return new Type<>(
                LIST,
                Optional.of(this),
                List.of(),
                List.of(),
                list -> list.stream().map(this::write).toList());
    }

    Type<Optional<? extends T>> orNull() {
        return new Type<>(NULLABLE, Optional.of(this), List.of(), List.of(), optional -> optional.map(this::write));
    }

    /** Adds a number that is null if it is empty. */
    Type<T> count(String key, Function<T, OptionalInt> value) {
        return key(
                key,
                NUMBER.orNull(),
                value.andThen(number -> number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty()));
    }

    <V> Type<T> key(String key, Type<? super V> type, Function<T, V> value) {
        return with(new Member<>(key, type, false, whole -> Optional.of(type.write(value.apply(whole)))));
    }

    /** Adds a key that is left out if its value is empty. */
    <V> Type<T> optional(String key, Type<? super V> type, Function<T, Optional<V>> value) {
        return with(new Member<>(key, type, true, whole -> value.apply(whole).map(type::write)));
    }

    /** Adds a key that is true, or else left out. */
    Type<T> mark(String key, Predicate<T> isSet) {
        return optional(
                key, plain("true", yes -> yes), whole -> Optional.of(true).filter(yes -> isSet.test(whole)));
    }

    /** Adds all the keys of another object. */
    <V> Type<T> keysOf(Type<V> other, Function<T, V> part) {
        Type<T> type = this;
        for (Member<V> key : other.keys) {
            type = type.with(new Member<>(key.name, key.type, key.isOptional, part.andThen(key.value)));
        }
        return type;
    }

    private Type<T> with(Member<T> key) {
        List<Member<T>> more = new ArrayList<>(keys);
        more.add(key);
        return new Type<>(name, element, words, more, writer);
    }

    private Object write(T value) {
        return keys.isEmpty() ? writer.apply(value) : json(value);
    }

    /** The same object without one of its keys. */
    public Type<T> without(String key) {
        return new Type<>(
                name,
                element,
                words,
                keys.stream().filter(other -> !other.name.equals(key)).toList(),
                writer);
    }

    public JsonObject json(T object) {
        JsonObject json = new JsonObject();
        keys.forEach(key -> key.value.apply(object).ifPresent(value -> json.with(key.name, value)));
        return json;
    }
}
