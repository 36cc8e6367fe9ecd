package klondike.format;

import java.util.List;
import java.util.Optional;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.Refusal;
import klondike.deal.Deal;
import klondike.format.LogText.Header;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/** A move log, played by the rules as far as it is legal. {@link GameReader#replay} makes one. */
public final class Replay {
    /**
     * An illegal move or a false claim.
     *
     * @param line its line in the log, from 1
     * @param text the move or the claim
     * @param problem what is wrong with it, in words
     * @param reason the rule that a move breaks; empty for a claim
     */
    public record Fault(int line, String text, String problem, Optional<Refusal.Reason> reason) {
        @Override
        public String toString() {
            return "line " + line + ": " + text + ": " + problem;
        }
    }

    private final Deal deal;
    private final Game game;
    private final @Nullable Fault fault;

    private Replay(Deal deal, Game game, @Nullable Fault fault) {
        this.deal = deal;
        this.game = game;
        this.fault = fault;
    }

    static Replay play(Deal deal, List<Step> steps) {
        Game game = Game.of(deal.position());
        for (Step step : steps) {
            Line written = step.written();
            try {
                game = step.action().apply(game);
            } catch (IllegalMoveException illegal) {
                Refusal refusal = illegal.refusal();
                Fault fault =
                        new Fault(written.number(), written.text(), refusal.message(), Optional.of(refusal.reason()));
                return new Replay(deal, game, fault);
            } catch (FormatException ambiguous) {
                throw written.error(ambiguous.problem());
            }
        }
        return new Replay(deal, game, null);
    }

    /** This replay, with the log's first false claim as its fault if it has no other. */
    Replay checking(LogText log) {
        log.header(Header.RESULT).ifPresent(claim -> {
            if (!claim.text().matches("(?i)won|unfinished")) {
                throw claim.error("'result:' is won or unfinished, not " + Line.quote(claim.text()));
            }
        });
        return checking(log, Header.RESULT, log.header(Header.RESULT).map(Line::text), MoveLog.result(game))
                .checking(log, Header.SCORE, log.number(Header.SCORE), game.score())
                .checking(log, Header.MOVES, log.number(Header.MOVES), game.moveCount());
    }

    private <T> Replay checking(LogText log, Header header, Optional<T> claim, T fact) {
        if (fault != null || claim.isEmpty() || claim.get().toString().equalsIgnoreCase(fact.toString())) {
            return this;
        }
        int line = log.header(header).orElseThrow().number();
        String problem = "false claim; the game has " + header + ": " + fact;
        return new Replay(deal, game, new Fault(line, header + ": " + claim.get(), problem, Optional.empty()));
    }

    /** {@return the deal that the log starts from} */
    public Deal deal() {
        return deal;
    }

    /** {@return the game after the last legal move} */
    public Game game() {
        return game;
    }

    /** {@return the first illegal move or false claim; empty if the log is valid} */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }
}
