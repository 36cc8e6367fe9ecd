package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Game;
import klondike.advice.Analysis;
import klondike.advice.Review;
import klondike.wording.ReviewWords;

/** A review, and what hindsight adds if every card is known. That has a key of its own, since the review owes nothing to it. */
public record ReviewReply(Game game, Review review, Optional<Analysis> hindsight) {
    private record Told(Review.Mistake mistake, ReviewWords words) {}

    public static Type<ReviewReply> type() {
        Type<Told> mistakes = Type.<Told>object("Mistake")
                .key("move", Type.NUMBER, told -> told.mistake.move())
                .key("played", Type.MOVE, told -> told.mistake.played())
                .key("better", Type.MOVE.list(), told -> told.mistake.better())
                .key("cost", Type.CHANCE, told -> told.mistake.cost())
                .key(
                        "playedInWords",
                        Type.TEXT,
                        told -> told.words.line(told.mistake.move(), List.of(told.mistake.played())))
                .key("betterInWords", Type.TEXT, told -> told.words.better(told.mistake));
        Type<Review.Turn> turns = Type.<Review.Turn>object("Turn")
                .key("move", Type.NUMBER, Review.Turn::move)
                .key("cards", Type.CARD.list(), Review.Turn::cards)
                .key("luck", Type.CHANCE, Review.Turn::luck);
        Type<ReviewReply> review = Type.<ReviewReply>object("Review")
                .key("chances", Type.CHANCE.list(), reply -> reply.review.chances())
                .key("givenAway", Type.CHANCE, reply -> reply.review.givenAway())
                .key("luck", Type.CHANCE, reply -> reply.review.luck())
                .key(
                        "mistakes",
                        mistakes.list(),
                        reply -> reply.review.mistakes().stream()
                                .map(mistake -> new Told(mistake, reply.words()))
                                .toList())
                .key("turns", turns.list(), reply -> reply.review.turns())
                .key("summary", Type.TEXT, reply -> reply.words().summary());
        Type<ReviewReply> hindsight = Type.<ReviewReply>object("Hindsight")
                .count("firstLost", reply -> reply.hindsight.orElseThrow().firstLost())
                .key("badLuck", Type.BOOLEAN, ReviewReply::wasBadLuck)
                .key(
                        "keepsWin",
                        Type.MOVE.list(),
                        reply -> reply.hindsight.orElseThrow().line());
        return Type.<ReviewReply>object("ReviewReply")
                .key("review", review, reply -> reply)
                .optional(
                        "hindsight",
                        hindsight,
                        reply -> reply.hindsight.filter(Analysis::isDecided).map(decided -> reply));
    }

    private boolean wasBadLuck() {
        int move = hindsight.orElseThrow().firstLost().orElse(0);
        return move > 0 && !words().isMistake(move);
    }

    public ReviewWords words() {
        return new ReviewWords(game, review);
    }
}
