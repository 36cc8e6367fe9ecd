package klondike.study;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.advice.Ending;
import klondike.solver.Verdict;

/** What a study found for one deal: one row of a result file. Immutable. */
public final class Row {
    /** How the blind player's game went, and whether the stock was hidden from it even without a pass limit. */
    record BlindResult(boolean won, boolean unseenStock, OptionalInt score, Optional<BotGame> bot) {}

    /** What is also recorded when the blind player is a bot. */
    record BotGame(String name, Optional<Ending> ending, Optional<String> fault) {
        static final String NAME_RULE =
                "a bot's name is a letter and then up to 39 letters, digits, dots, hyphens or underscores";

        private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d._-]{0,39}");
        private static final int MAX_FAULT = 200;

        /** A fault may quote the message of any exception, so it is cut to one short line that suits a result file. */
        BotGame {
            fault = fault.map(text -> text.codePoints()
                    .limit(MAX_FAULT)
                    .map(character -> Character.isISOControl(character) ? ' ' : character)
                    .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                    .toString()
                    .strip());
        }

        static boolean isName(String text) {
            return NAME.matcher(text).matches();
        }
    }

    private final String deal;
    private final Rules rules;
    private final Verdict verdict;
    private final OptionalInt moves;
    private final long nodes;
    private final long millis;
    private final Optional<BlindResult> blind;
    private final OptionalInt difficulty;
    private final OptionalInt home;
    private final OptionalInt patterns;
    private final Optional<String> log;

    Row(
            String deal,
            Rules rules,
            Verdict verdict,
            OptionalInt moves,
            long nodes,
            long millis,
            Optional<BlindResult> blind,
            OptionalInt difficulty,
            OptionalInt home,
            OptionalInt patterns,
            Optional<String> log) {
        this.deal = deal;
        this.rules = rules;
        this.verdict = verdict;
        this.moves = moves;
        this.nodes = nodes;
        this.millis = millis;
        this.blind = blind;
        this.difficulty = difficulty;
        this.home = home;
        this.patterns = patterns;
        this.log = log;
    }

    /** {@return the deal's canonical name} */
    public String deal() {
        return deal;
    }

    /** {@return the rules that the deal was played by} For a position in mid-game, the pass limit is the passes left. */
    public Rules rules() {
        return rules;
    }

    /** {@return how many cards a draw turns} */
    public int draw() {
        return rules.draw();
    }

    /** {@return whether it can be won with every card known} */
    public Verdict verdict() {
        return verdict;
    }

    /** {@return the length of the winning line that was found, if one was} */
    public OptionalInt moves() {
        return moves;
    }

    /** {@return how many nodes, or positions, the search visited to reach the verdict, and the most cards home or the proof if asked} */
    public long nodes() {
        return nodes;
    }

    /** {@return the time spent on the deal, in whole milliseconds} */
    public long millis() {
        return millis;
    }

    /** {@return whether the blind player won, if the study had one} */
    public Optional<Boolean> blindWon() {
        return blind.map(BlindResult::won);
    }

    /** {@return the blind player's name, if it was {@linkplain Study#withPlayer a bot}} */
    public Optional<String> bot() {
        return blind.flatMap(BlindResult::bot).map(BotGame::name);
    }

    /** {@return why the game ended, if a bot played it and its row says} */
    public Optional<Ending> ending() {
        return blind.flatMap(BlindResult::bot).flatMap(BotGame::ending);
    }

    /** {@return what a bot did wrong, in one line of at most 200 characters, unless it won or resigned} */
    public Optional<String> fault() {
        return blind.flatMap(BlindResult::bot).flatMap(BotGame::fault);
    }

    /**
     * {@return whether there was a blind player who knew only the stock cards that had been drawn} That is so under a pass
     * limit, and {@linkplain Study#withUnseenStock on request}.
     */
    public boolean hasUnseenStock() {
        return blind.isPresent() && (blind.get().unseenStock() || rules.passes().isPresent());
    }

    /** {@return the blind player's score by these {@link #rules}, if the study {@linkplain Study#withScores kept it}} */
    public OptionalInt blindScore() {
        return blind.map(BlindResult::score).orElse(OptionalInt.empty());
    }

    /** {@return the deal's {@link klondike.advice.Difficulty}, if the study rated it} */
    public OptionalInt difficulty() {
        return difficulty;
    }

    /** {@return the most cards that any line puts on the foundations, if the study searched for that and proved it} */
    public OptionalInt home() {
        return home;
    }

    /** {@return the size of the checked proof, if the deal is lost, the study verified it, and no limit ran out} */
    public OptionalInt patterns() {
        return patterns;
    }

    /** {@return the move log of the blind game or the line found, if the study was asked for logs with {@link Study#withLogs}} */
    public Optional<String> log() {
        return log;
    }

    @Override
    public String toString() {
        return deal + " at " + rules + ": " + verdict;
    }
}
