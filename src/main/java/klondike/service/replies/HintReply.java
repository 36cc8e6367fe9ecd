package klondike.service.replies;

import klondike.PlayerView;
import klondike.advice.Hint;

/** A hint, and the view that it was chosen from. */
public record HintReply(PlayerView view, Hint hint) {
    public JsonObject json() {
        JsonObject json = new JsonObject().with("line", hint.line()).withChance("chance", hint.chance());
        return hint.isCutShort() ? json.with("cutShort", true) : json;
    }
}
