package klondike.format;

import java.util.List;
import java.util.Optional;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.Refusal;
import klondike.deal.Deal;
import klondike.format.moves.ParsedLog;
import klondike.format.moves.ParsedLog.Header;
import klondike.format.moves.ParsedMove;
import klondike.format.text.Line;
import klondike.format.text.TextException;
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
    private final Notation notation;
    private final Game game;
    private final int legalEntries;
    private final @Nullable Fault fault;

    private Replay(Deal deal, Notation notation, Game game, int legalEntries, @Nullable Fault fault) {
        this.deal = deal;
        this.notation = notation;
        this.game = game;
        this.legalEntries = legalEntries;
        this.fault = fault;
    }

    /** Plays a log's entries until one is illegal. An entry, such as an undo or several draws, need not be one move. */
    static Replay play(Deal deal, Notation notation, List<ParsedMove> entries) {
        Game game = Game.of(deal.position());
        for (int played = 0; played < entries.size(); played++) {
            Line written = entries.get(played).written();
            try {
                game = entries.get(played).action().apply(game);
            } catch (IllegalMoveException illegal) {
                Refusal refusal = illegal.refusal();
                String text = written.text() + (notation == Notation.KLONDIKE ? "" : " (entry " + (played + 1) + ")");
                return new Replay(
                        deal,
                        notation,
                        game,
                        played,
                        new Fault(written.number(), text, refusal.message(), Optional.of(refusal.reason())));
            } catch (TextException ambiguous) {
                throw written.error(ambiguous.problem());
            }
            if (game.moveCount() > NotationDetector.MAX_MOVES) {
                throw NotationDetector.tooMany(written);
            }
        }
        return new Replay(deal, notation, game, entries.size(), null);
    }

    /** How many of the log's entries were legal. */
    int legalEntries() {
        return legalEntries;
    }

    /** Checks the result, score and move count that the log claims. A false one becomes the fault, if there is none yet. */
    Replay checkClaims(ParsedLog log) {
        log.header(Header.RESULT).ifPresent(claim -> {
            if (!claim.text().matches("(?i)won|unfinished")) {
                throw claim.error("'result:' is won or unfinished, not " + Line.quote(claim.text()));
            }
        });
        return checkClaim(log, Header.RESULT, log.header(Header.RESULT).map(Line::text), MoveLog.result(game))
                .checkClaim(log, Header.SCORE, log.number(Header.SCORE), game.score())
                .checkClaim(log, Header.MOVES, log.number(Header.MOVES), game.moveCount());
    }

    private <T> Replay checkClaim(ParsedLog log, Header header, Optional<T> claim, T fact) {
        if (fault != null || claim.isEmpty() || claim.get().toString().equalsIgnoreCase(fact.toString())) {
            return this;
        }
        int line = log.header(header).orElseThrow().number();
        String problem = "false claim; the game has " + header + ": " + fact;
        return new Replay(
                deal,
                notation,
                game,
                legalEntries,
                new Fault(line, header + ": " + claim.get(), problem, Optional.empty()));
    }

    /** {@return the deal that the log starts from} */
    public Deal deal() {
        return deal;
    }

    /** {@return the notation that the moves were found to be in} */
    public Notation notation() {
        return notation;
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
