package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Game;
import klondike.advice.Analysis;
import klondike.advice.Review;
import klondike.wording.ReviewWords;

/** A review, and what hindsight adds if every card is known. That has a key of its own, since the review owes nothing to it. */
public record ReviewReply(Game game, Review review, Optional<Analysis> hindsight) {
    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with(
                        "review",
                        new JsonObject()
                                .with(
                                        "chances",
                                        review.chances().stream()
                                                .map(JsonObject::chance)
                                                .toList())
                                .withChance("givenAway", review.givenAway())
                                .withChance("luck", review.luck())
                                .with(
                                        "mistakes",
                                        review.mistakes().stream()
                                                .map(mistake -> new JsonObject()
                                                        .with("move", mistake.move())
                                                        .with("played", mistake.played())
                                                        .with("better", mistake.better())
                                                        .withChance("cost", mistake.cost())
                                                        .with(
                                                                "playedInWords",
                                                                words().line(mistake.move(), List.of(mistake.played())))
                                                        .with("betterInWords", words().better(mistake)))
                                                .toList())
                                .with(
                                        "turns",
                                        review.turns().stream()
                                                .map(turn -> new JsonObject()
                                                        .with("move", turn.move())
                                                        .with("cards", turn.cards())
                                                        .withChance("luck", turn.luck()))
                                                .toList())
                                .with("summary", words().summary()));
        hindsight
                .filter(Analysis::isDecided)
                .ifPresent(found -> json.with(
                        "hindsight",
                        new JsonObject()
                                .with("firstLost", found.firstLost())
                                .with(
                                        "badLuck",
                                        found.firstLost().orElse(0) > 0
                                                && !words().isMistake(found.firstLost()
                                                        .getAsInt()))
                                .with("keepsWin", found.line())));
        return json;
    }

    public ReviewWords words() {
        return new ReviewWords(game, review);
    }
}
