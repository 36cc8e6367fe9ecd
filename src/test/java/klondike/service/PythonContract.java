package klondike.service;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import klondike.service.options.Option;
import klondike.service.replies.ProblemReply;
import klondike.service.replies.Type;

/** Writes the {@link Contract} as the Python package's functions and their replies, laid out as ruff would. */
final class PythonContract {
    private static final int WIDTH = 130;
    private static final String INDENT = "    ";
    private static final String DOC = "\"\"\"";

    private static final String REPLIES = """
            '''The replies of `klondike serve`, with their keys spelt as attributes. One that a reply lacks has its default.

            ContractTest generates this file from the Java service. Do not edit it.
            '''

            from collections.abc import Sequence
            from typing import Literal

            from klondike._drawing import Drawn
            from klondike._record import Record

            Card = str
            '''A rank and a suit, such as "AS", "7H" or "TD".'''

            Move = str
            '''A move: "draw", "recycle", or a card with its piles, as in "7H W>5". W is the waste, and F a foundation.'''

            Place = Literal["stock", "waste", "foundation"] | int
            '''One end of a move. A number is a column, from 1 to 7.'''
            """.replace("'''", DOC);

    private static final String REPLY = """
            class Reply(Record):
                notices: Sequence[str] = ()
                '''What had to be assumed or ignored, if anything. Each is also given as a warning.'''
                notice_details: Sequence[Problem] = ()
                '''The same notices as data, in the same order.'''
            """.replace("'''", DOC);

    private static final String QUESTIONS = """
            '''The questions of `klondike serve`, with their keys spelt as keywords.

            ContractTest generates this file from the Java service. Do not edit it.
            '''

            from collections.abc import Iterable
            from os import PathLike
            from typing import Literal, SupportsIndex

            from klondike import replies
            from klondike._service import Deal, ask
            """.replace("'''", DOC);

    private final Contract contract;

    /** Each declaration, by its name, after those that it uses. */
    private final Map<String, String> declared = new LinkedHashMap<>();

    private PythonContract() throws IOException {
        contract = new Contract();
    }

    static String replies() throws IOException {
        PythonContract python = new PythonContract();
        python.name(ProblemReply.type());
        python.declared.put("Reply", REPLY);
        for (Question question : Question.values()) {
            python.name(Contract.replyTo(question));
        }
        return REPLIES + "\n\n" + String.join("\n\n", python.declared.values());
    }

    static String questions() {
        StringBuilder file = new StringBuilder(QUESTIONS);
        for (Question question : Question.values()) {
            file.append("\n\n").append(function(question));
        }
        return file.toString();
    }

    private static String function(Question question) {
        List<String> parameters = new ArrayList<>();
        List<String> help = new ArrayList<>();
        List<Option> options = new ArrayList<>(question.options());
        options.remove(Option.JSON);
        if (question.subject().isPresent()) {
            Option subject = question.subject().get();
            options.remove(subject);
            boolean isPicture = subject.value() == Option.Value.PICTURE;
            parameters.add(subject.key() + ": str | PathLike[str]" + (isPicture ? " | bytes" : ""));
            help.add(subject.key() + ": " + subject.help()
                    + (isPicture ? " Give the path of its file, or the file's bytes." : " A Path is read as a file."));
        } else {
            parameters.addAll(List.of("deal: Deal", "played: Iterable[str] = ()"));
            help.add("deal: " + Contract.DEAL_HELP + " A Path is read as a file.");
            help.add("played: " + Contract.PLAYED_HELP);
        }
        if (!options.isEmpty()) {
            parameters.add("*");
        }
        for (Option option : options) {
            parameters.add(spelt(option.key()) + ": " + valueOf(option));
            help.add(spelt(option.key()) + ": " + option.help());
        }
        String reply = "replies." + Contract.replyTo(question).name();
        return "def " + question + "(\n" + each(parameters, INDENT + "%s,\n") + ") -> " + reply + ":\n"
                + wrapped(DOC + question.summary(), INDENT, INDENT) + "\n" + INDENT + "Args:\n"
                + help.stream()
                        .map(line -> wrapped(line, INDENT.repeat(2), INDENT.repeat(3)))
                        .collect(Collectors.joining())
                + INDENT + DOC + "\n" + INDENT + "return ask(\"" + question + "\", " + reply + ", locals())\n";
    }

    private static String valueOf(Option option) {
        String words = literal(option.choices());
        return switch (option.value()) {
            case NONE -> "bool = False";
            case NUMBER -> "SupportsIndex | " + (option.choices().isEmpty() ? "" : words + " | ") + "None = None";
            case AMOUNT -> "float | str | None = None";
            case TEXT -> (option.choices().isEmpty() ? "str" : words) + " | None = None";
            case PICTURE -> throw new AssertionError("a picture is only ever the subject of a question");
        };
    }

    /** What to call a type, once it is declared. */
    private String name(Type<?> type) {
        if (type.element().isPresent()) {
            String element = name(type.element().get());
            return type.name().equals(Type.NULLABLE) ? element + " | None" : "list[" + element + "]";
        }
        if (type.name().isEmpty()) {
            return literal(type.words());
        }
        if (!type.words().isEmpty()) {
            declared.put(type.name(), type.name() + " = Literal[\n" + each(type.words(), INDENT + "\"%s\",\n") + "]\n");
        } else if (!type.keys().isEmpty()) {
            String parent =
                    type.name().endsWith("Reply") ? "Reply" : type.name().equals("Board") ? "Drawn" : "Record";
            String keys = type.keys().stream().map(key -> attribute(type, key)).collect(Collectors.joining());
            declared.put(type.name(), "class " + type.name() + "(" + parent + "):\n" + keys);
        }
        return switch (type.name()) {
            case "string" -> "str";
            case "number" -> type.equals(Type.CHANCE) ? "float" : "int";
            case "boolean", "true", "false" -> "bool";
            default -> type.name();
        };
    }

    private String attribute(Type<?> owner, Type.Member<?> key) {
        String type = name(key.type());
        String absent = switch (key.type().name()) {
            case "true" -> " = False";
            case "false" -> " = True";
            case Type.NULLABLE -> " = None";
            default -> " | None = None";
        };
        String help = contract.help(owner, key.name()).replace("Null", "None").replaceAll("\\bnull\\b", "None");
        String doc = help.isEmpty() ? "" : wrapped(DOC + help + DOC, INDENT, INDENT);
        return INDENT + spelt(key.name()) + ": " + type + (key.isOptional() ? absent : "") + "\n" + doc;
    }

    /** A key as a Python name. The package's {@code attribute} does the same to the keys of a reply. */
    private static String spelt(String key) {
        return key.equals("from")
                ? "from_"
                : key.replaceAll("[A-Z]", "_$0").replace('-', '_').toLowerCase(Locale.ROOT);
    }

    private static String literal(List<String> words) {
        return "Literal[" + Contract.quoted(words, ", ") + "]";
    }

    private static String each(List<String> items, String layout) {
        return items.stream().map(layout::formatted).collect(Collectors.joining());
    }

    /** Help as lines that fit, with the keys that it names spelt as in Python. */
    private static String wrapped(String help, String firstIndent, String indent) {
        String text = Pattern.compile("`[a-z][-a-zA-Z]*`").matcher(help).replaceAll(key -> spelt(key.group()));
        StringBuilder lines = new StringBuilder();
        String line = firstIndent;
        for (String word : text.split(" ", -1)) {
            if (line.length() + word.length() > WIDTH) {
                lines.append(line.stripTrailing()).append('\n');
                line = indent;
            }
            line += word + " ";
        }
        return lines + line.stripTrailing() + "\n";
    }
}
