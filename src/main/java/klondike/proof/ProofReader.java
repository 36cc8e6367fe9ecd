package klondike.proof;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import klondike.Card;
import klondike.Column;
import klondike.Position;
import klondike.Rules;
import klondike.proof.patterns.Pattern;
import klondike.proof.patterns.PatternGame;
import klondike.proof.patterns.PatternList;
import klondike.proof.patterns.PatternText;
import klondike.spelling.Rule;
import org.jspecify.annotations.Nullable;

/** Reads the text of a proof: its headers, and then a pattern on each line. */
final class ProofReader {
    private static final int MAX_LINE = 1 << 16;
    private static final int MAX_LINES = 20_000_000;
    private static final long MAX_CHARACTERS = 1L << 30;
    private static final Set<String> HEADERS = Set.of("proof", "deal", "draw", "passes", "back");

    private final Map<String, String> headers = new HashMap<>();
    private final List<Pattern> patterns = new ArrayList<>();
    private final List<int[]> links = new ArrayList<>();
    private final IntArrayList lineNumbers = new IntArrayList();
    private @Nullable PatternGame game;
    private int lineNumber = 1;

    private ProofReader() {}

    static Proof read(Reader text) throws IOException {
        ProofReader reader = new ProofReader();
        try {
            reader.readLines(text);
        } catch (IllegalArgumentException wrong) {
            throw new ProofFormatException("line " + reader.lineNumber + ": " + wrong.getMessage());
        }
        if (reader.game == null) {
            throw new ProofFormatException("it has no pattern, so it is not a proof or is cut off");
        }
        return new Proof(new PatternList(reader.game, reader.patterns, reader.links), reader.lineNumbers::getInt);
    }

    /** Splits the text by hand, since {@code readLine} would take a line of any length into memory. */
    private void readLines(Reader text) throws IOException {
        char[] buffer = new char[MAX_LINE];
        int held = 0;
        long total = 0;
        for (int count; (count = text.read(buffer, held, buffer.length - held)) >= 0; ) {
            int start = 0;
            for (int i = held; i < held + count; i++) {
                if (buffer[i] == '\n') {
                    accept(new String(buffer, start, i - start));
                    lineNumber++;
                    start = i + 1;
                }
            }
            held += count - start;
            total += count;
            System.arraycopy(buffer, start, buffer, 0, held);
            require(held < MAX_LINE, "a line of a proof has under 65,536 characters");
            require(
                    total <= MAX_CHARACTERS && lineNumber <= MAX_LINES,
                    "a proof has at most 1 GiB of text, in 20,000,000 lines");
        }
        accept(new String(buffer, 0, held));
    }

    private void accept(String wholeLine) {
        int comment = wholeLine.indexOf('#');
        String line = (comment < 0 ? wholeLine : wholeLine.substring(0, comment)).strip();
        if (line.isEmpty()) {
            return;
        }
        int colon = line.indexOf(':');
        if (game == null && colon > 0 && !Character.isWhitespace(line.charAt(colon - 1))) {
            String name = line.substring(0, colon);
            require(HEADERS.contains(name), "a proof's headers are proof, deal, draw, passes and back");
            require(
                    headers.put(name, line.substring(colon + 1).strip()) == null,
                    "the header " + name + " is repeated");
            return;
        }
        if (game == null) {
            require("1".equals(headers.get("proof")), "a proof starts with 'proof: 1'");
            game = new PatternGame(position(header("deal"), rules()));
        }
        int arrow = line.indexOf('>');
        patterns.add(PatternText.pattern(game, arrow < 0 ? line : line.substring(0, arrow)));
        links.add(PatternText.links(arrow < 0 ? "" : line.substring(arrow + 1)));
        lineNumbers.add(lineNumber);
    }

    private Rules rules() {
        Rules rules = Rules.DRAW_THREE;
        for (Rule rule : Rule.OF_PLAY) {
            if (rule.isOfChallenge() && headers.containsKey(rule.key())) {
                throw new IllegalArgumentException("a proof has no '" + rule.key() + ":' header");
            }
            if (rule == Rule.DRAW || headers.containsKey(rule.key())) {
                rules = rule.set(rules, header(rule.key()))
                        .orElseThrow(() -> new IllegalArgumentException(rule.expectation()));
            }
        }
        return rules;
    }

    /** Reads what {@link Position#toString} writes. */
    private static Position position(String line, Rules rules) {
        String[] fields = line.split("\\|", -1);
        require(fields.length == 8 || fields.length == 10, "the header deal is a deal line or a position line");
        List<List<Card>> dealt = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            List<Card> cards = cards(fields[i]);
            int faceDown =
                    (int) fields[i].chars().filter(letter -> letter == '<').count();
            require(faceDown <= cards.size(), "the header deal has a stray '<'");
            dealt.add(cards);
            columns.add(new Column(cards.subList(0, faceDown), cards.subList(faceDown, cards.size())));
        }
        return fields.length == 8
                ? Position.opening(dealt, cards(fields[7]), rules)
                : Position.of(columns, cards(fields[7]), cards(fields[8]), cards(fields[9]), rules);
    }

    private static List<Card> cards(String names) {
        String bare = names.replaceAll("[<>]", "").strip();
        return bare.isEmpty()
                ? List.of()
                : List.of(bare.split("\\s+")).stream().map(Card::parse).toList();
    }

    private String header(String name) {
        require(headers.containsKey(name), "the header " + name + " is missing");
        return headers.getOrDefault(name, "");
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
