package klondike.service.replies;

import klondike.deal.Deal;
import klondike.solver.inquiry.Finding;

/** Whether a deal can be won. */
public record CheckReply(Deal deal, Finding found) {
    public JsonObject json() {
        return new JsonObject()
                .with("deal", deal.name())
                .withRules(deal.rules())
                .with("verdict", found.verdict())
                .with("nodes", found.nodes());
    }
}
