package klondike.study.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The parts of a page. Whatever is passed as text is escaped, and whatever as {@code html} is not. */
final class Html {
    private static final String STYLE = """
            :root { color-scheme: light dark; --ink: #1c2422; --soft: #5b6764; --rule: #dde3e1; --paper: #fff;
                    --won: #1f8060; --lost: #d0763c; --open: #8d97a5 }
            @media (prefers-color-scheme: dark) {
              :root { --ink: #e6ecea; --soft: #a0aca8; --rule: #333d3a; --paper: #151a19; --won: #46b48e } }
            body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
                   max-width: 760px; margin: 2em auto; padding: 0 1em }
            h1 { font-size: 1.5em; margin: 0 } h2 { font-size: 1.2em; margin: 2em 0 0 } h3 { font-size: 1em; margin: 0 }
            p { color: var(--soft); margin: .3em 0; overflow-wrap: anywhere }
            .figure { font-size: 3.5em; font-weight: 650; color: var(--won); margin: 0 }
            .grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(300px, 1fr)); gap: 1.5em; margin-top: 1em }
            table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
            th, td { padding: .3em .6em; border-bottom: 1px solid var(--rule); text-align: right }
            tr > :nth-child(-n+2) { text-align: left }
            svg { width: 100% } text { font-size: 12px; fill: var(--soft) }
            .rule { stroke: var(--rule) } .whisker { stroke: var(--ink); stroke-width: 1.5 }
            .band { fill: var(--won); opacity: .2 } .estimate { fill: none; stroke: var(--won); stroke-width: 2 }
            .published { stroke: var(--ink); stroke-dasharray: 5 4 }
            .winnable { fill: var(--won) } .unwinnable { fill: var(--lost) } .unknown { fill: var(--open) }
            """;

    private Html() {}

    static String page(String title, String html) {
        return "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport content='width=device-width'>\n<title>"
                + escape(title) + "</title>\n<style>\n" + STYLE + "</style>\n<h1>" + escape(title) + "</h1>\n" + html
                + "</html>\n";
    }

    static String section(String heading, String text, String html) {
        return "<h2>" + escape(heading) + "</h2>\n" + paragraph(text) + html + "\n";
    }

    static String paragraph(String text) {
        return "<p>" + escape(text) + "</p>\n";
    }

    static String table(List<String> headings, List<List<String>> rows) {
        return "<table>\n" + row("th", headings)
                + rows.stream().map(cells -> row("td", cells)).collect(Collectors.joining()) + "</table>";
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + escape(cell) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String percent(double fraction) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
    }
}
