package klondike.service.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.format.FormatException;
import klondike.format.moves.LogNotation;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.Line;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.wording.Words;

/**
 * One question to the service.
 *
 * @param deal a seed or the text of a deal, and never the name of a file
 * @param played the moves that follow the deal, in log notation
 */
record Request(Question question, String deal, List<String> played, Options options) {
    /** The commands' flags that name a file or choose a display. */
    private static final Set<String> REFUSED = Set.of("log", "proof", "boards", "watch", "window");

    /** No option needs a longer value, and converting a number of a million digits would take many seconds. */
    private static final int MAX_VALUE_LENGTH = 100;

    /** Checks the command and the other keys. Each of those has a {@code Boolean}, or the text of its value. */
    static Request of(String command, String deal, List<String> played, Map<String, Object> keys) {
        Question question = Stream.of(Question.values())
                .filter(known -> known.toString().equals(command))
                .findFirst()
                .orElseThrow(() -> new UserError("unknown command " + Line.quote(command) + "; the commands are "
                        + Words.list(List.of(Question.values()), "and")));
        Options options = Options.NONE;
        for (Map.Entry<String, Object> entry : keys.entrySet()) {
            Option option = option(question, entry.getKey(), entry.getValue());
            options = entry.getValue().equals(false)
                    ? options
                    : options.with(option, entry.getValue().toString());
        }
        return new Request(question, deal, played, options);
    }

    private static Option option(Question question, String key, Object value) {
        Optional<Option> option = question.options().stream()
                .filter(known -> known.key().equals(key))
                .findFirst();
        if (REFUSED.contains(key) && !(option.isPresent() && value instanceof Boolean)) {
            throw new UserError("'" + key + "' is refused: a request opens no file, and shows nothing but its reply"
                    + (option.isPresent() ? "; give true to get the text" : ""));
        }
        if (option.isEmpty()) {
            throw new UserError("unknown key " + Line.quote(key) + "; " + question
                    + " takes id, command, deal, played, "
                    + Words.list(question.options().stream().map(Option::key).toList(), "and"));
        }
        if (option.get().isSwitch() != value instanceof Boolean) {
            throw new UserError(
                    "'" + key + "' is " + (option.get().isSwitch() ? "true or false" : "a string or a number"));
        }
        if (value.toString().length() > MAX_VALUE_LENGTH) {
            throw new UserError("'" + key + "' is too long: the limit is " + MAX_VALUE_LENGTH + " characters");
        }
        return option.get();
    }

    /** Reads the deal and plays the moves. Throws {@link UserError} if either fails. */
    PlayedGame game(Consumer<String> notices) {
        PlayedGame game;
        try {
            game = question.reader(options, notices).resume(deal).played();
        } catch (FormatException wrong) {
            if (wrong.code() != FormatException.Code.BAD_INPUT) {
                // The fault is in another key, which is missing.
                throw wrong.atLine(0);
            }
            throw new UserError("deal: " + (deal.contains("\n") ? wrong.getMessage() : wrong.problem()));
        }
        for (int i = 0; i < played.size(); i++) {
            try {
                game = play(game, Line.clean(played.get(i)));
            } catch (FormatException | IllegalMoveException wrong) {
                throw new UserError("played: move " + (i + 1) + ": " + wrong.getMessage());
            }
        }
        return game;
    }

    private static PlayedGame play(PlayedGame before, String move) {
        Game after = LogNotation.parse(move).apply(before.game());
        if (before.deal().turnsUnknown(before.game(), after)) {
            throw new FormatException(PartialDeal.cannotFollow(move));
        }
        return before.at(after);
    }
}
