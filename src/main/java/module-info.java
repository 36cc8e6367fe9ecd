import org.jspecify.annotations.NullMarked;

/** Klondike solitaire: the rules, numbered deals, a solver, advice, text formats and studies of many deals. */
@NullMarked
module klondike {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires it.unimi.dsi.fastutil.core;
    requires java.xml;
    requires static info.picocli;
    requires static java.desktop;
    requires static org.jline.terminal;

    exports klondike;
    exports klondike.advice;
    exports klondike.deal;
    exports klondike.format;
    exports klondike.proof;
    exports klondike.solver;
    exports klondike.study;

    opens klondike.cli to
            info.picocli;
    opens klondike.cli.command to
            info.picocli;
    opens klondike.cli.option to
            info.picocli;
}
