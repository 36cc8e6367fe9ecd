package klondike.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.service.options.Option;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.CheckReply;
import klondike.service.replies.DealReply;
import klondike.service.replies.HintReply;
import klondike.service.replies.PositionReply;
import klondike.service.replies.ProblemReply;
import klondike.service.replies.ReadReply;
import klondike.service.replies.ReviewReply;
import klondike.service.replies.SolveReply;
import klondike.service.replies.Type;
import klondike.service.replies.VerifyReply;
import klondike.wording.Words;

/** Writes the service's contract as TypeScript's types. {@link PythonContract} writes the same for Python. */
final class Contract {
    private static final String PREAMBLE = """
            // The requests and replies of `klondike serve`, without `id` and `command`.
            // ContractTest generates this file from the Java service. Do not edit it.
            import type { BoardInput } from "./board.ts";

            /** A rank and a suit, such as `"AS"`, `"7H"` or `"TD"`. Input may also be `"10d"`, `"Q♥"` or `"queen of hearts"`. */
            export type Card = string;

            /** `"draw"`, `"recycle"`, or a card with its piles, as in `"7H W>5"`: W is the waste, F a foundation, 1 to 7 the columns. */
            export type Move = string;

            /** One end of a move. A number is a column, from 1 to 7. */
            export type Place = "stock" | "waste" | "foundation" | number;

            /** Pixels, such as a canvas's `ImageData`. `klondike serve` takes the picture's file instead, in base64. */
            export interface Picture {
              width: number;
              height: number;
              /** Red, green, blue and alpha for each pixel, row after row from the top. Alpha is ignored. */
              data: Uint8ClampedArray | Uint8Array;
            }

            export interface Reply {
              /** What had to be assumed or ignored, if anything. */
              notices?: string[];
              /** The same notices as data, in the same order. */
              noticeDetails?: Problem[];
            }
            """;

    static final String DEAL_HELP =
            "A seed such as `42` or `\"pysol:24\"`, a board, a `state`, or the text of a deal or a move log.";
    static final String PLAYED_HELP = "The moves made after `deal`.";

    private static final String GAME_KEYS = """
              /** %s */
              deal: string | number | BoardInput;
              /** %s */
              played?: readonly Move[];
            """.formatted(DEAL_HELP, PLAYED_HELP);

    /** Each declaration, by its name. */
    private final Map<String, String> declared = new LinkedHashMap<>();

    private final Properties help = new Properties();
    private final Set<String> unusedHelp;

    Contract() throws IOException {
        try (InputStream file = Contract.class.getResourceAsStream("replies.properties")) {
            help.load(file);
        }
        unusedHelp = new HashSet<>(help.stringPropertyNames());
    }

    static Type<?> replyTo(Question question) {
        return switch (question) {
            case CHECK -> CheckReply.type();
            case SOLVE -> SolveReply.type();
            case HINT -> HintReply.type();
            case POSITION -> PositionReply.type();
            case DEAL -> DealReply.type();
            case REVIEW -> ReviewReply.type();
            case ANALYSE -> AnalyseReply.type();
            case VERIFY -> VerifyReply.type();
            case READ -> ReadReply.type();
        };
    }

    static String typeScript() throws IOException {
        Contract contract = new Contract();
        contract.name(ProblemReply.type());
        List<Option> shared = new ArrayList<>(Question.CHECK.options());
        Stream.of(Question.values())
                .filter(question -> question.subject().isEmpty())
                .forEach(question -> shared.retainAll(question.options()));
        contract.declare("GameRequest", "", GAME_KEYS + keys(shared, Optional.empty()));
        StringBuilder questions = new StringBuilder();
        for (Question question : Question.values()) {
            String request = Words.capitalised(question.toString()) + "Request";
            List<Option> own = new ArrayList<>(question.options());
            own.removeAll(shared);
            own.remove(Option.JSON);
            contract.declare(
                    request, question.subject().isEmpty() ? " extends GameRequest" : "", keys(own, question.subject()));
            questions.append(key(
                    question.summary(),
                    question.toString(),
                    "{ request: " + request + "; reply: " + contract.name(replyTo(question)) + " }"));
        }
        contract.declare("Questions", "", questions.toString());
        assertThat(contract.unusedHelp).as("help for keys that no reply has").isEmpty();
        return PREAMBLE + String.join("", contract.declared.values()) + "\nexport const QUESTIONS = ["
                + quoted(List.of(Question.values()), ", ") + "] as const;\n";
    }

    /** A hint has the keys of its best choice. */
    String help(Type<?> type, String key) {
        String name = type.name() + "." + key;
        unusedHelp.remove(name);
        return help.getProperty(name, type.name().equals("HintReply") ? help.getProperty("Choice." + key, "") : "");
    }

    private void declare(String name, String parent, String keys) {
        declared.put(name, "\nexport interface " + name + parent + " {\n" + keys + "}\n");
    }

    private static String keys(List<Option> options, Optional<Option> required) {
        return options.stream()
                .map(option -> key(
                        option.help(),
                        spelt(option.key()) + (required.equals(Optional.of(option)) ? "" : "?"),
                        valueOf(option)))
                .collect(Collectors.joining());
    }

    private static String spelt(String key) {
        return key.contains("-") ? '"' + key + '"' : key;
    }

    private static String valueOf(Option option) {
        String words = quoted(option.choices(), " | ");
        return switch (option.value()) {
            case NONE -> "boolean";
            case NUMBER -> words.isEmpty() ? "number" : "number | " + words;
            case AMOUNT -> "number | string";
            case PICTURE -> "Picture";
            case TEXT -> words.isEmpty() ? "string" : words;
        };
    }

    private static String key(String help, String name, String type) {
        return (help.isEmpty() ? "" : "  /** " + help + " */\n") + "  " + name + ": " + type + ";\n";
    }

    static String quoted(List<?> words, String separator) {
        return words.stream().map(word -> "\"" + word + "\"").collect(Collectors.joining(separator));
    }

    /** What to call a type, once it is declared. */
    private String name(Type<?> type) {
        if (type.element().isPresent()) {
            String element = name(type.element().get());
            if (type.name().equals(Type.NULLABLE)) {
                return element + " | null";
            }
            return (element.contains("|") ? "(" + element + ")" : element) + "[]";
        }
        if (type.name().isEmpty()) {
            return quoted(type.words(), " | ");
        }
        if (!type.words().isEmpty()) {
            declared.put(type.name(), "\nexport type " + type.name() + " = " + quoted(type.words(), " | ") + ";\n");
        } else if (!type.keys().isEmpty()) {
            String keys = type.keys().stream()
                    .map(key -> key(
                            help(type, key.name()),
                            spelt(key.name()) + (key.isOptional() ? "?" : ""),
                            name(key.type())))
                    .collect(Collectors.joining());
            declare(type.name(), type.name().endsWith("Reply") ? " extends Reply" : "", keys);
        }
        return type.name();
    }
}
