package klondike.play.window;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import klondike.play.NoScreenException;
import klondike.play.NoScreenException.Screen;
import klondike.play.input.Keyboard;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Shows a session in a window. */
public final class WindowView {
    private static final int FRAME_MILLIS = 30;

    private final Session session;
    private final CompletableFuture<Boolean> closed;
    private final JFrame frame = new JFrame("Klondike");
    private final Timer timer = new Timer(FRAME_MILLIS, tick -> refresh());
    private final BoardPanel board;
    private final Controls controls;
    private @Nullable Scene shown;

    private WindowView(Session session, CompletableFuture<Boolean> closed) {
        this.session = session;
        this.closed = closed;
        board = new BoardPanel(session);
        controls = new Controls(session);
    }

    /**
     * Fails now if a window could not open later.
     *
     * @throws NoScreenException if there is no display, or this Java cannot use one
     */
    public static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError missing) {
            throw new NoScreenException(
                    Screen.WINDOW, "a window needs a display, and a Java that is not a headless build", missing);
        }
    }

    /** Shows a session until the player quits or the thread is interrupted. */
    public static void show(Session session) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            Thread.currentThread()
                    .setUncaughtExceptionHandler((thread, failure) -> closed.completeExceptionally(failure));
            new WindowView(session, closed).open();
        });
        try {
            closed.get();
        } catch (InterruptedException stopped) {
            closed.complete(true);
        } catch (ExecutionException failed) {
            throw new IllegalStateException("the window failed", failed.getCause());
        }
    }

    private void open() {
        frame.setContentPane(controls.around(board));
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                session.perform(Action.QUIT);
            }
        });
        board.setFocusable(true);
        board.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_Z && (event.isControlDown() || event.isMetaDown())) {
                    Keyboard.press((event.isShiftDown() ? Action.REDO : Action.UNDO).key(), session);
                } else if (!event.isControlDown() && !event.isAltDown() && !event.isMetaDown()) {
                    Keyboard.press(name(event), session);
                }
            }
        });
        refresh();
        frame.pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
        frame.setMinimumSize(new Dimension(640, 580));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        board.requestFocusInWindow();
        timer.start();
    }

    private void refresh() {
        session.tick();
        Scene scene = session.scene();
        if (!scene.equals(shown)) {
            shown = scene;
            controls.show(scene);
            board.repaint();
        }
        if (session.isClosed() || closed.isDone()) {
            timer.stop();
            frame.dispose();
            closed.complete(true);
        }
    }

    private static String name(KeyEvent event) {
        return switch (event.getKeyCode()) {
            case KeyEvent.VK_SPACE -> "space";
            case KeyEvent.VK_ENTER -> "enter";
            case KeyEvent.VK_ESCAPE -> "escape";
            case KeyEvent.VK_LEFT -> "left";
            case KeyEvent.VK_RIGHT -> "right";
            default -> String.valueOf(event.getKeyChar());
        };
    }
}
