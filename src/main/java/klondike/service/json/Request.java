package klondike.service.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.moves.LogNotation;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.Line;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;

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
    static Request of(String command, @Nullable String deal, List<String> played, Map<String, Object> keys) {
        Question question = Stream.of(Question.values())
                .filter(known -> known.toString().equals(command))
                .findFirst()
                .orElseThrow(() -> refusal("unknown command " + Line.quote(command) + "; the commands are "
                        + Words.list(List.of(Question.values()), "and")));
        Optional<Option> subject = question.subject();
        if (subject.isPresent() && (deal != null || !played.isEmpty())) {
            throw refusal(question + " takes a '" + subject.get().key() + "', and no 'deal' or 'played'");
        }
        if (subject.isEmpty() && deal == null) {
            throw refusal("the request has no 'deal'");
        }
        Options options = Options.NONE;
        for (Map.Entry<String, Object> entry : keys.entrySet()) {
            Option option = option(question, entry.getKey(), entry.getValue());
            options = entry.getValue().equals(false)
                    ? options
                    : options.with(option, entry.getValue().toString());
        }
        return new Request(question, deal == null ? "" : deal, played, options);
    }

    static UserError refusal(String cause) {
        return new UserError(Problem.of(Code.BAD_REQUEST, cause));
    }

    private static Option option(Question question, String key, Object value) {
        Optional<Option> option = question.options().stream()
                .filter(known -> known.key().equals(key))
                .findFirst();
        boolean isSubject = option.isPresent() && option.equals(question.subject());
        if (REFUSED.contains(key) && !isSubject && !(option.isPresent() && value instanceof Boolean)) {
            throw refusal("'" + key + "' is refused: a request opens no file, and shows nothing but its reply"
                    + (option.isPresent() ? "; give true to get the text" : ""));
        }
        if (option.isEmpty()) {
            throw refusal("unknown key " + Line.quote(key) + "; " + question
                    + " takes id, command, " + (question.subject().isPresent() ? "" : "deal, played, ")
                    + Words.list(question.options().stream().map(Option::key).toList(), "and"));
        }
        if (option.get().isSwitch() != value instanceof Boolean) {
            throw new UserError(
                    option.get(), " is " + (option.get().isSwitch() ? "true or false" : "a string or a number"));
        }
        if (value.toString().length() > MAX_VALUE_LENGTH && !isSubject) {
            throw new UserError(option.get(), " is too long: the limit is " + MAX_VALUE_LENGTH + " characters");
        }
        return option.get();
    }

    /** Reads the deal and plays the moves. Throws {@link UserError} if either fails. */
    PlayedGame game(Consumer<Problem> notices) {
        PlayedGame game;
        try {
            game = question.reader(options, notices).resume(deal).played();
        } catch (FormatException wrong) {
            // A text of one line has no use for a line's number.
            throw new UserError(Problem.of(deal.contains("\n") ? wrong : wrong.atLine(0)));
        }
        for (int i = 0; i < played.size(); i++) {
            try {
                game = play(game, Line.clean(played.get(i)));
            } catch (FormatException wrong) {
                throw new UserError(Problem.of(wrong).atMove(i + 1, ""));
            } catch (IllegalMoveException illegal) {
                throw new UserError(
                        Problem.of(Code.ILLEGAL_MOVE, illegal.refusal().message())
                                .atMove(i + 1, Line.clean(played.get(i))));
            }
        }
        return game;
    }

    private static PlayedGame play(PlayedGame before, String move) {
        Game after = LogNotation.parse(move).apply(before.game());
        if (before.deal().turnsUnknown(before.game(), after)) {
            throw PartialDeal.cannotFollow(move);
        }
        return before.at(after);
    }
}
