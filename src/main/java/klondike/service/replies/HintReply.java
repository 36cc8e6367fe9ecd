package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.PlayerView;
import klondike.advice.Hint;
import klondike.wording.AdviceWords;
import klondike.wording.LineWords;

/** A hint, the view that it was chosen from, and every choice if that was asked. */
public record HintReply(PlayerView view, Hint hint, Optional<List<Hint>> choices) {
    public JsonObject json() {
        JsonObject json = json(hint).with("words", words()).with("lineInWords", lineInWords());
        choices.ifPresent(
                all -> json.with("moves", all.stream().map(HintReply::json).toList()));
        return hint.isCutShort() ? json.with("cutShort", true) : json;
    }

    private static JsonObject json(Hint hint) {
        return new JsonObject()
                .with("line", hint.line())
                .withChance("chance", hint.chance())
                .with("exact", hint.odds().isPresent());
    }

    /** The moves and the chance, for a person. */
    public String words() {
        return AdviceWords.together(lineInWords(), AdviceWords.of(view, hint));
    }

    private String lineInWords() {
        return LineWords.of(view.arrange(view.unseen()), hint.line());
    }
}
