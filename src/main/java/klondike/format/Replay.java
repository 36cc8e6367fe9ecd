package klondike.format;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.Refusal;
import klondike.Scoring;
import klondike.deal.Deal;
import klondike.format.moves.ParsedLog;
import klondike.format.moves.ParsedLog.Header;
import klondike.format.played.PlayedGame;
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
        /**
         * Makes a fault.
         *
         * @param line its line in the log, from 1
         * @param text the move or the claim
         * @param problem what is wrong with it, in words
         * @param reason the rule that a move breaks; empty for a claim
         */
        public Fault {
            Objects.requireNonNull(text, "text");
            Objects.requireNonNull(problem, "problem");
            Objects.requireNonNull(reason, "reason");
        }

        @Override
        public String toString() {
            return "line " + line + ": " + text + ": " + problem;
        }
    }

    private final PlayedGame played;
    private final Notation notation;
    private final @Nullable Fault fault;

    Replay(PlayedGame played, Notation notation, @Nullable Fault fault) {
        this.played = played;
        this.notation = notation;
        this.fault = fault;
    }

    /** Checks the result, score and move count that the log claims. A false one becomes the fault, if there is none yet. */
    Replay checkClaims(ParsedLog log) {
        Game game = game();
        log.header(Header.RESULT).ifPresent(claim -> {
            if (!claim.text().matches("(?i)won|lost|unfinished")) {
                throw claim.error("'result:' is won, lost or unfinished, not " + Line.quote(claim.text()));
            }
        });
        // People write "lost" for a game that they gave up, so it claims only that the game was not won.
        Optional<String> result = log.header(Header.RESULT)
                .map(Line::text)
                .filter(claim -> game.isWon() || !claim.equalsIgnoreCase("lost"));
        return checkClaim(log, Header.RESULT, result, MoveLog.result(game))
                .checkClaim(
                        log,
                        Header.SCORE,
                        log.number(Header.SCORE, deal().rules().scoring() == Scoring.VEGAS),
                        game.score())
                .checkClaim(log, Header.MOVES, log.number(Header.MOVES, false), game.moveCount());
    }

    private <T> Replay checkClaim(ParsedLog log, Header header, Optional<T> claim, T fact) {
        if (fault != null || claim.isEmpty() || claim.get().toString().equalsIgnoreCase(fact.toString())) {
            return this;
        }
        int line = log.header(header).orElseThrow().number();
        String problem = "false claim; the game has " + header + ": " + fact;
        return new Replay(played, notation, new Fault(line, header + ": " + claim.get(), problem, Optional.empty()));
    }

    /** {@return the deal that the log starts from} */
    public Deal deal() {
        return played.deal().filled();
    }

    /**
     * {@return the cards whose places the text does not give} There are none unless the reader was made {@link
     * GameReader#withUnknownCards}. In {@link #deal} and {@link #game} they fill those places in an arbitrary order, so
     * neither may then be solved, or shown as it is.
     */
    public Set<Card> unknown() {
        return played.deal().unknown();
    }

    /**
     * {@return only what the player has seen by the end of the text} That is what its moves have shown, and the cards that it
     * gives as learnt. A typed position that has unknown cards, or no face-down card, names only learnt cards.
     */
    public PlayerView seen() {
        return played.seen();
    }

    /**
     * {@return what a hint may use} That is {@link #seen}, and with unlimited passes also the stock if the text gives it,
     * since a pass through it is free.
     */
    public PlayerView known() {
        return played.known();
    }

    /** {@return what the player had seen before the first move, which is where a review begins} */
    public PlayerView seenAtStart() {
        return played.seenAtStart();
    }

    /** {@return the notation that the moves were found to be in} */
    public Notation notation() {
        return notation;
    }

    /** {@return the game after the last legal move} */
    public Game game() {
        return played.game();
    }

    /** {@return the first illegal move or false claim; empty if the log is valid} */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /**
     * For the commands, and no part of the library's interface.
     *
     * @return the game with what its player knows
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public PlayedGame played() {
        return played;
    }
}
