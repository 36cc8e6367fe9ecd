package klondike.format.deals;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.played.Learnt;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.spelling.Respelling;
import klondike.spelling.Rule;

/**
 * A whole game without its moves, as one word that is safe in a web address. Its fields are split by dots:
 *
 * <pre>
 * state2.3.2.yes.standard.1.170.QDJD.KS-jdQH-xxKC-----KD-QDxx-QSJHTDJC
 * </pre>
 *
 * After the version come the value of each {@link Rule}, the passes left or 0, the standard score, and the {@linkplain
 * PlayedGame#learnt learnt cards}. The last field is the position line with dashes for its bars, lower case for face-down
 * cards, and {@code xx} for unknown ones. A challenge has its goal, its limit on moves and the moves made just before the line.
 */
public final class StateText {
    private static final String VERSION = "state2";

    /** The version that has a count in place of the learnt cards; see {@link #learntInFirstVersion}. */
    private static final String FIRST_VERSION = "state1";

    private static final Pattern START = Pattern.compile("(?i)\\W{0,9}state\\d{1,4}\\.");
    private static final Pattern CARD_OR_BAR = Pattern.compile("\\w\\w|-");

    /** The settings of this version, in order. */
    private static final List<Rule> RULES = List.of(Rule.DRAW, Rule.PASSES, Rule.BACK, Rule.SCORING);

    private static final List<Rule> CHALLENGE = List.of(Rule.GOAL, Rule.MAX_MOVES);

    private static final int FIELDS = 9;

    private StateText() {}

    public static boolean matches(String text) {
        return START.matcher(text).lookingAt();
    }

    public static String write(PlayedGame played) {
        Position position = played.position();

        List<Object> fields = new ArrayList<>(List.of(VERSION));
        RULES.forEach(rule -> fields.add(rule.valueIn(position.rules())));
        fields.add(position.passesLeft().orElse(0));
        fields.add(Math.max(0, played.game().score()));
        fields.add(CardText.join(played.learnt()).replace(" ", ""));
        if (position.rules().isChallenge()) {
            CHALLENGE.forEach(rule -> fields.add(rule.valueIn(position.rules())));
            fields.add(
                    position.rules().maxMoves().orElse(0) - position.movesLeft().orElse(0));
        }
        fields.add(Line.words(played.deal().mask(position.toString())).stream()
                .map(word -> word.startsWith("<") ? word.substring(1, 3).toLowerCase(Locale.ROOT) : word)
                .collect(Collectors.joining())
                .replace('|', '-')
                .replace('?', 'x'));
        return fields.stream().map(Object::toString).collect(Collectors.joining("."));
    }

    /** Reads a state. {@code required} checks the rules that it states, and may add to them. */
    public static PlayedGame parse(String text, boolean allowUnknown, UnaryOperator<Rules> required) {
        DealReader.checkLength(text);
        List<String> fields = List.of(Line.clean(text).replace("\"", "").split("\\.", -1));
        boolean isFirstVersion = fields.get(0).equals(FIRST_VERSION);
        if (!isFirstVersion && !fields.get(0).equals(VERSION)) {
            throw new FormatException("this state is of the version " + Line.quote(fields.get(0))
                    + ", and the latest that is read is " + VERSION);
        }
        boolean isChallenge = !isFirstVersion && fields.size() == FIELDS + CHALLENGE.size() + 1;
        if (fields.size() != FIELDS && !isChallenge) {
            throw damaged();
        }
        Rules rules = Rules.DRAW_THREE;
        for (int i = 0; i < RULES.size(); i++) {
            rules = RULES.get(i).set(rules, fields.get(1 + i)).orElseThrow(StateText::damaged);
        }
        for (int i = 0; isChallenge && i < CHALLENGE.size(); i++) {
            rules = CHALLENGE.get(i).set(rules, fields.get(8 + i)).orElseThrow(StateText::damaged);
        }
        PartialDeal cards = cards(fields.get(fields.size() - 1), required.apply(rules));
        if (!allowUnknown && !cards.isWhole()) {
            throw UncheckedPosition.needsEveryCard();
        }
        try {
            Position position = cards.filled().position();
            position = rules.passes().isEmpty() ? position : position.withPassesLeft(Integer.parseInt(fields.get(5)));
            if (rules.maxMoves().isPresent()) {
                position = position.withMovesLeft(rules.maxMoves().getAsInt() - Integer.parseInt(fields.get(10)));
            }
            List<Card> learnt = isFirstVersion
                    ? learntInFirstVersion(cards, Integer.parseInt(fields.get(7)))
                    : CardText.parseAll(Respelling.each(CARD_OR_BAR, fields.get(7), card -> card.group() + " ")
                            .strip());
            return new PlayedGame(
                    new PartialDeal(Deal.of(position), cards.unknown(), Learnt.NONE).withLearnt(learnt),
                    Game.restored(
                            position,
                            Integer.parseInt(fields.get(6)),
                            position.stock().size()));
        } catch (IllegalArgumentException | ArithmeticException wrongField) {
            throw damaged();
        }
    }

    /**
     * That version counts the named cards at the end of the stock that have not been seen. Its named face-down cards have been
     * seen only if it has unknown cards too.
     */
    private static List<Card> learntInFirstVersion(PartialDeal deal, int neverDrawn) {
        Position position = deal.filled().position();
        List<Card> learnt = new ArrayList<>(position.stock());
        learnt.removeAll(
                PlayerView.seenIn(Game.restored(position, 0, neverDrawn)).unseen());
        learnt.addAll(deal.isWhole() ? List.of() : PlayerView.of(position).unseen());
        learnt.removeAll(deal.unknown());
        return learnt;
    }

    private static PartialDeal cards(String field, Rules rules) {
        String line = Respelling.each(CARD_OR_BAR, field, match -> {
            String word = match.group().replace('x', '?').replace('-', '|');
            return (Character.isLowerCase(word.charAt(word.length() - 1)) ? "<" + word + ">" : word) + " ";
        });
        try {
            return PositionLine.parse(line).deal(rules, true);
        } catch (FormatException wrongCards) {
            throw damaged();
        }
    }

    private static FormatException damaged() {
        return new FormatException("this state has been cut short or changed; give it just as it came");
    }
}
