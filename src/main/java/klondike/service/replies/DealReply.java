package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.advice.Difficulty;
import klondike.deal.Deal;
import klondike.format.DealFormat;

/**
 * A deal as text, or a list of winnable deals.
 *
 * @param wanted how many winnable deals were asked for; 0 for the text of {@code start}
 */
public record DealReply(Deal start, long wanted, List<Deal> found, Optional<DealFormat> format) {
    public JsonObject json() {
        if (wanted == 0) {
            return new JsonObject().with("text", format.orElse(DealFormat.BOARD).write(start.position()));
        }
        JsonObject json =
                new JsonObject().with("deals", found.stream().map(this::entry).toList());
        return found.size() < wanted ? json.with("cutShort", true) : json;
    }

    private JsonObject entry(Deal deal) {
        JsonObject json = new JsonObject().with("deal", deal.name()).with("difficulty", Difficulty.of(deal.position()));
        format.ifPresent(chosen -> json.with("text", chosen.write(deal.position())));
        return json;
    }
}
