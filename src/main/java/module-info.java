import org.jspecify.annotations.NullMarked;

/** Klondike solitaire: the rules, numbered deals, a solver, advice, text formats and studies of many deals. */
// This covers every package. The exported ones repeat it, for programs that have the library on the class path.
@NullMarked
module klondike {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires java.xml;

    // These are needed only to compile. The library's jar has its own copy of the first, and leaves out
    // the commands and the game, which use the others.
    requires static it.unimi.dsi.fastutil.core;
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

    uses klondike.format.deals.KPatienceSave.Parser;

    provides klondike.format.deals.KPatienceSave.Parser with
            klondike.format.deals.KPatienceXml;
}
