package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Goal;
import klondike.advice.Difficulty;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.service.requests.DealRequest;

/** A deal as text, or a list of winnable deals. */
public record DealReply(DealRequest request, List<Deal> found) {
    private record Entry(Deal deal, Optional<DealFormat> format) {}

    public static Type<DealReply> type() {
        Type<Entry> entries = Type.<Entry>object("WinnableDeal")
                .key("deal", Type.TEXT, entry -> entry.deal.name())
                .key(
                        "difficulty",
                        Type.NUMBER,
                        entry -> Difficulty.of(entry.deal
                                .withRules(entry.deal.rules().withGoal(Goal.WIN).withUnlimitedMoves())
                                .position()))
                .optional("text", Type.TEXT, entry -> entry.format.map(format -> format.write(entry.deal.position())));
        return Type.<DealReply>object("DealReply")
                .optional("text", Type.TEXT, DealReply::text)
                .optional(
                        "deals",
                        entries.list(),
                        reply -> Optional.of(reply.found.stream()
                                        .map(deal -> new Entry(deal, reply.request.format()))
                                        .toList())
                                .filter(list -> reply.request.winnable() > 0))
                .mark("cutShort", reply -> reply.found.size() < reply.request.winnable());
    }

    public Optional<String> text() {
        return request.winnable() > 0
                ? Optional.empty()
                : Optional.of(request.format()
                        .orElse(DealFormat.BOARD)
                        .write(request.start().position()));
    }
}
