package klondike.play.window;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import klondike.play.input.Pointer;
import klondike.play.input.Session;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.play.window.BoardGeometry.Sprite;

/** The playing surface: it scales the cards to its size, and passes the mouse on. */
final class BoardPanel extends JComponent {
    private static final Color HELD = new Color(0xFFD54A);
    private static final Color ADVISED = new Color(0x35E0FF);

    /** A press that wanders less than this is still a click. */
    private static final double DRAG_THRESHOLD = 6;

    private final Session session;
    private final Optional<Pointer> pointer;
    private Point2D grabbed = new Point2D.Double();
    private Point2D mouse = grabbed;

    BoardPanel(Session session) {
        this.session = session;
        pointer = session.selection().map(selection -> new Pointer(selection, System::nanoTime));
        setPreferredSize(new Dimension((int) BoardGeometry.WIDTH + 100, (int) BoardGeometry.MIN_HEIGHT));
        pointer.map(Mouse::new).ifPresent(listener -> {
            addMouseListener(listener);
            addMouseMotionListener(listener);
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setPaint(new GradientPaint(0, 0, new Color(0x1F7A4A), 0, getHeight(), new Color(0x11512F)));
        pen.fillRect(0, 0, getWidth(), getHeight());
        pen.translate(margin(), 0);
        pen.scale(scale(), scale());

        Scene scene = session.scene();
        List<Sprite> sprites = geometry(scene).sprites();
        List<Sprite> lifted = lifted(scene);
        sprites.stream().filter(sprite -> !lifted.contains(sprite)).forEach(sprite -> draw(sprite, scene, pen));
        if (scene.standing().won()) {
            pen.setColor(HELD);
            new CardArt(pen).text("You won!", Font.SERIF, 96, BoardGeometry.WIDTH / 2, 450);
        }
        pen.translate(mouse.getX() - grabbed.getX(), mouse.getY() - grabbed.getY());
        lifted.forEach(sprite -> draw(sprite, scene, pen));
        pen.dispose();
    }

    private static void draw(Sprite sprite, Scene scene, Graphics2D graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.translate(sprite.x(), sprite.y());
        CardArt art = new CardArt(pen);
        Spot spot = sprite.spot();
        if (sprite.slot()) {
            art.slot(spot.place(), scene.standing().stockSpent());
        } else {
            spot.card().ifPresentOrElse(art::face, art::back);
            if (spot.place() == Place.STOCK) {
                art.count(scene.cards(Place.STOCK).size());
            }
        }
        if (scene.held().contains(spot) || scene.advised().contains(spot)) {
            art.glow(scene.held().contains(spot) ? HELD : ADVISED);
        }
        pen.dispose();
    }

    private List<Sprite> lifted(Scene scene) {
        return pointer.filter(Pointer::isDragging).isEmpty()
                ? List.of()
                : geometry(scene).sprites().stream()
                        .filter(sprite -> scene.held().contains(sprite.spot()))
                        .toList();
    }

    private BoardGeometry geometry(Scene scene) {
        return new BoardGeometry(scene, getHeight() / scale());
    }

    private double scale() {
        return Math.min(getWidth() / BoardGeometry.WIDTH, getHeight() / BoardGeometry.MIN_HEIGHT);
    }

    private double margin() {
        return (getWidth() - BoardGeometry.WIDTH * scale()) / 2;
    }

    private final class Mouse extends MouseAdapter {
        private final Pointer gestures;

        Mouse(Pointer gestures) {
            this.gestures = gestures;
        }

        @Override
        public void mousePressed(MouseEvent event) {
            if (event.getButton() == MouseEvent.BUTTON1) {
                follow(event);
                requestFocus();
                grabbed = mouse;
                gestures.press(geometry(session.scene()).spotAt(mouse));
            } else if (SwingUtilities.isRightMouseButton(event) && !gestures.isDragging()) {
                follow(event);
                geometry(session.scene())
                        .spotAt(mouse)
                        .ifPresent(session.selection().orElseThrow()::sendHome);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            follow(event);
            if (mouse.distance(grabbed) > DRAG_THRESHOLD) {
                gestures.drag();
            }
        }

        /** A dragged card lands where its middle is, wherever it was grabbed. */
        @Override
        public void mouseReleased(MouseEvent event) {
            if (event.getButton() == MouseEvent.BUTTON1) {
                follow(event);
                gestures.release(BoardGeometry.placeAt(lifted(session.scene()).stream()
                        .findFirst()
                        .<Point2D>map(card -> new Point2D.Double(
                                card.x() + CardArt.WIDTH / 2 + mouse.getX() - grabbed.getX(),
                                card.y() + CardArt.HEIGHT / 2 + mouse.getY() - grabbed.getY()))
                        .orElse(mouse)));
            }
        }

        private void follow(MouseEvent event) {
            mouse = new Point2D.Double((event.getX() - margin()) / scale(), event.getY() / scale());
            repaint();
        }
    }
}
