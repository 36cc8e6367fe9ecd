package klondike.play.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import klondike.play.NoScreenException;
import klondike.play.NoScreenException.Screen;
import klondike.play.input.Keyboard;
import klondike.play.input.Pointer;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Spot;
import org.jline.terminal.Attributes;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** Shows a session on the whole screen of a terminal, with keys and mouse. */
public final class TerminalView {
    private static final int FRAME_MILLIS = 50;
    private static final int ESCAPE_MILLIS = 40;
    private static final int ESCAPE = 27;
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;

    private final Session session;
    private final Theme theme;
    private final Terminal terminal;
    private final Display display;
    private final Optional<Pointer> pointer;
    private Grid grid;

    private TerminalView(Session session, Theme theme, Terminal terminal) {
        this.session = session;
        this.theme = theme;
        this.terminal = terminal;
        display = new Display(terminal, true);
        pointer = session.selection().map(selection -> new Pointer(selection, System::nanoTime));
        grid = Painter.paint(session, theme, 1, 1);
    }

    /** Shows a session until the player quits or a signal ends it, and leaves the terminal as it was. */
    public static void show(Session session, Theme theme) {
        // Left to the JVM, a signal would close the terminal before the screen had been restored.
        AtomicBoolean signalled = new AtomicBoolean();
        Map<String, Object> handlers = new HashMap<>();
        Stream.of("INT", "TERM").forEach(name -> handlers.put(name, Signals.register(name, () -> signalled.set(true))));
        try (Terminal terminal = open()) {
            new TerminalView(session, theme, terminal).runFullScreen(signalled);
        } catch (IOException failure) {
            throw new UncheckedIOException("the terminal failed: " + failure.getMessage(), failure);
        } finally {
            handlers.forEach(Signals::unregister);
        }
    }

    private static Terminal open() throws IOException {
        try {
            TerminalBuilder builder = TerminalBuilder.builder();
            Optional.ofNullable(System.getenv("TERM"))
                    .map(TerminalView::knownType)
                    .ifPresent(builder::type);
            return builder.system(true)
                    .dumb(false)
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .build();
        } catch (IllegalStateException unusable) {
            throw new NoScreenException(Screen.TERMINAL, "this terminal cannot show the table", unusable);
        }
    }

    /** A host often has no description of a newer terminal, above all over ssh. Such terminals all understand xterm's codes. */
    private static String knownType(String type) {
        try {
            InfoCmp.getInfoCmp(type);
            return type;
        } catch (IOException | IllegalArgumentException unknown) {
            return "xterm-256color";
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return type;
        }
    }

    private void runFullScreen(AtomicBoolean signalled) throws IOException {
        Attributes before = terminal.enterRawMode();
        try {
            // Ctrl-C and Ctrl-Z arrive as keys, so that neither can leave the terminal in full-screen mode.
            Attributes keys = terminal.getAttributes();
            keys.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            terminal.setAttributes(keys);
            terminal.puts(Capability.enter_ca_mode);
            terminal.puts(Capability.cursor_invisible);
            terminal.trackMouse(Terminal.MouseTracking.Button);
            while (!session.isClosed() && !signalled.get()) {
                session.tick();
                draw();
                read();
            }
        } finally {
            terminal.trackMouse(Terminal.MouseTracking.Off);
            terminal.puts(Capability.cursor_normal);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            terminal.setAttributes(before);
        }
    }

    private void draw() {
        Size size = terminal.getSize();
        int width = size.getColumns() > 0 ? size.getColumns() : 80;
        int height = size.getRows() > 0 ? size.getRows() : 24;
        if (width != grid.width() || height != grid.height()) {
            display.clear();
            display.resize(Size.of(width, height));
        }
        grid = Painter.paint(session, theme, width, height);
        display.update(grid.lines(), 0);
    }

    private void read() throws IOException {
        int key = terminal.reader().read(FRAME_MILLIS);
        switch (key) {
            case NonBlockingReader.READ_EXPIRED -> {}
            case NonBlockingReader.EOF, CTRL_C, CTRL_D -> session.perform(Action.QUIT);
            case ESCAPE -> readSequence();
            case ' ' -> Keyboard.press("space", session);
            case '\r', '\n' -> Keyboard.press("enter", session);
            default -> Keyboard.press(Character.toString(key), session);
        }
    }

    /**
     * Reads what follows an escape character. Even an unknown sequence is read to its end, or its digits would move
     * cards.
     */
    private void readSequence() throws IOException {
        NonBlockingReader reader = terminal.reader();
        int opener = reader.peek(ESCAPE_MILLIS);
        if (opener != '[' && opener != 'O') {
            Keyboard.press("escape", session);
            return;
        }
        reader.read();
        int last = reader.read(ESCAPE_MILLIS);
        if (last == '<' || last == 'M') {
            mouse(terminal.readMouseEvent("\033[" + (char) last));
            return;
        }
        while (last >= ' ' && last < '@') {
            last = reader.read(ESCAPE_MILLIS);
        }
        if (last == 'C' || last == 'D') {
            Keyboard.press(last == 'C' ? "right" : "left", session);
        }
    }

    private void mouse(MouseEvent event) {
        Optional<Spot> spot = grid.spotAt(event.getX(), event.getY());
        switch (event.getType()) {
            case Pressed -> {
                if (event.getButton() == MouseEvent.Button.Button1) {
                    pointer.ifPresent(mouse -> mouse.press(spot));
                    grid.actionAt(event.getX(), event.getY()).ifPresent(session::perform);
                }
            }
            case Dragged -> pointer.ifPresent(Pointer::drag);
            case Released -> pointer.ifPresent(mouse -> mouse.release(spot.map(Spot::place)));
            default -> {}
        }
    }
}
