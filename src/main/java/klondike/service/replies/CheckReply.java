package klondike.service.replies;

import java.util.Optional;
import klondike.format.played.PlayedGame;
import klondike.solver.Odds;
import klondike.solver.inquiry.Finding;
import klondike.wording.OddsWords;

/** Whether a game can be won. If some of its cards are unknown, there are odds. */
public record CheckReply(PlayedGame game, Finding found, Optional<Odds> odds) {
    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with("deal", game.deal().mask(game.current().name()))
                .withRules(game.current().rules())
                .with("verdict", found.verdict())
                .with("nodes", found.nodes());
        odds.ifPresent(
                known -> json.with("depends", known.dependsOnUnknownCards()).with("reason", reason()));
        odds.flatMap(Odds::chance).ifPresent(exact -> json.withChance("chance", exact.value()));
        return json;
    }

    public Optional<String> reason() {
        return odds.map(known -> OddsWords.of(game.named(), known));
    }
}
