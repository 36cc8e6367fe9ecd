package klondike.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;

/**
 * A command line that needs no parser: one {@code DEAL} or {@code PICTURE}, and flags from the service's table, each at most once. Starting picocli
 * takes longer than solving most deals, so such a line is answered without it. Any other, and so every mistake, is left to it.
 */
record PlainLine(String deal, Options options) {
    /** Looks up the words of a line, after the first, which names the question. */
    static Optional<PlainLine> of(Question question, String[] words) {
        Map<String, Option> unused = new HashMap<>();
        for (Option option : question.options()) {
            unused.put(option.flag(), option);
        }
        // A command's own flag of that name says where the proof goes.
        unused.remove(Option.PROOF.flag());
        // What a question is about is its argument, and no flag.
        question.subject().ifPresent(subject -> unused.remove(subject.flag()));
        Options options = Options.NONE;
        String deal = null;
        for (int i = 1; i < words.length; i++) {
            String[] flag = words[i].split("=", 2);
            Option option = unused.remove(flag[0]);
            if (option == null && deal == null && isValue(words[i])) {
                deal = words[i];
            } else if (option != null && option.isSwitch() && flag.length == 1) {
                options = options.with(option);
            } else if (option != null && !option.isSwitch() && (flag.length == 2 || i + 1 < words.length)) {
                String value = flag.length == 2 ? flag[1] : words[++i];
                if (!isValue(value)) {
                    return Optional.empty();
                }
                options = options.with(option, value);
            } else {
                return Optional.empty();
            }
        }
        return deal == null ? Optional.empty() : Optional.of(new PlainLine(deal, options));
    }

    private static boolean isValue(String word) {
        return !word.isEmpty() && !word.startsWith("-");
    }
}
