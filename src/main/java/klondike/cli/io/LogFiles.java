package klondike.cli.io;

import java.util.List;

/** Finds the move logs that an argument names. */
public final class LogFiles {
    private LogFiles() {}

    /** The file itself, or the logs in a folder. A folder with none is an error, since it must not pass for checked. */
    public static List<String> list(String name) {
        List<String> files = Inputs.files(name, "[!.]*.{[lL][oO][gG],[tT][xX][tT]}");
        if (files.isEmpty()) {
            throw new UserError(name + ": this folder has no file named *.log or *.txt");
        }
        return files;
    }
}
