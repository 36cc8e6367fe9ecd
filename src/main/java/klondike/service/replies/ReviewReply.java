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
                .key("move", Type.NUMBER, "", told -> told.mistake.move())
                .key("played", Type.MOVE, "", told -> told.mistake.played())
                .key("better", Type.MOVE.list(), "", told -> told.mistake.better())
                .key("cost", Type.CHANCE, "", told -> told.mistake.cost())
                .key(
                        "playedInWords",
                        Type.TEXT,
                        "",
                        told -> told.words.line(told.mistake.move(), List.of(told.mistake.played())))
                .key("betterInWords", Type.TEXT, "", told -> told.words.better(told.mistake));
        Type<Review.Turn> turns = Type.<Review.Turn>object("Turn")
                .key("move", Type.NUMBER, "", Review.Turn::move)
                .key("cards", Type.CARD.list(), "", Review.Turn::cards)
                .key("luck", Type.CHANCE, "", Review.Turn::luck);
        Type<ReviewReply> review = Type.<ReviewReply>object("Review")
                .key(
                        "chances",
                        Type.CHANCE.list(),
                        "The chance of winning at the start, and after each move. Each is an estimate unless it is 0 or 1.",
                        reply -> reply.review.chances())
                .key(
                        "givenAway",
                        Type.CHANCE,
                        "What the player's choices cost, in all.",
                        reply -> reply.review.givenAway())
                .key(
                        "luck",
                        Type.CHANCE,
                        "What the turned cards brought or took. The first chance, less `givenAway`, plus this, is the last.",
                        reply -> reply.review.luck())
                .key(
                        "mistakes",
                        mistakes.list(),
                        "The choices that clearly cost something.",
                        reply -> reply.review.mistakes().stream()
                                .map(mistake -> new Told(mistake, reply.words()))
                                .toList())
                .key("turns", turns.list(), "The moves that showed new cards.", reply -> reply.review.turns())
                .key("summary", Type.TEXT, "", reply -> reply.words().summary());
        Type<ReviewReply> hindsight = Type.<ReviewReply>object("Hindsight")
                .key(
                        "firstLost",
                        Type.NUMBER.orNull(),
                        "The move that lost the game: 0 for a lost deal, and null for none.",
                        ReviewReply::firstLost)
                .key(
                        "badLuck",
                        Type.BOOLEAN,
                        "By what had been seen, that move was no mistake.",
                        reply -> reply.firstLost()
                                .filter(move -> move > 0 && !reply.words().isMistake(move))
                                .isPresent())
                .key(
                        "keepsWin",
                        Type.MOVE.list(),
                        "What would have kept the win.",
                        reply -> reply.hindsight.orElseThrow().line());
        return Type.<ReviewReply>object("ReviewReply")
                .key(
                        "review",
                        review,
                        "Each choice is judged by what had been seen by then. Moves count from 1.",
                        reply -> reply)
                .optional(
                        "hindsight",
                        hindsight,
                        "If every card is known.",
                        reply -> reply.hindsight.filter(Analysis::isDecided).map(decided -> reply));
    }

    private Optional<Integer> firstLost() {
        return hindsight.flatMap(analysis -> Type.boxed(analysis.firstLost()));
    }

    public ReviewWords words() {
        return new ReviewWords(game, review);
    }
}
