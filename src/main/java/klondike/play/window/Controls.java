package klondike.play.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.plaf.basic.BasicButtonUI;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Scene;
import klondike.spelling.Respelling;
import klondike.wording.Narration;

/** What surrounds the board: the title and score above, the message below, and a button for each action. */
final class Controls {
    private static final Color BAR = new Color(0x14231B);
    private static final Color BUTTON = new Color(0x2A4636);
    private static final Color TEXT = new Color(0xF2F2EA);
    private static final Color WARNING = new Color(0xFFB4A8);
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 14);

    private final JLabel title = label();
    private final JLabel standing = label();
    private final JLabel message = label();
    private final Map<Action, JButton> buttons = new EnumMap<>(Action.class);

    Controls(Session session) {
        session.actions().forEach(action -> buttons.put(action, button(action, session)));
        message.setPreferredSize(new Dimension(0, 40));
    }

    JComponent around(BoardPanel board) {
        JPanel top = panel();
        top.add(title, BorderLayout.WEST);
        top.add(standing, BorderLayout.EAST);
        JPanel column = panel();
        column.setLayout(new GridLayout(0, 1, 0, 6));
        column.setBorder(BorderFactory.createEmptyBorder(0, 10, 0, 10));
        buttons.values().forEach(column::add);
        JPanel side = panel();
        side.add(column, BorderLayout.NORTH);
        JPanel all = panel();
        all.add(top, BorderLayout.NORTH);
        all.add(board, BorderLayout.CENTER);
        all.add(side, BorderLayout.EAST);
        all.add(message, BorderLayout.SOUTH);
        return all;
    }

    void show(Scene scene) {
        title.setText(scene.title());
        standing.setText(
                scene.standing().passesLeft().map(passes -> passes + "   ").orElse("") + scene.standing());
        message.setText(Respelling.cards(
                scene.message().text(),
                card -> Narration.rank(card) + card.suit().symbol()));
        message.setToolTipText(message.getText());
        message.setForeground(scene.message().warning() ? WARNING : TEXT);
        buttons.forEach((action, button) -> button.setForeground(scene.useful().contains(action) ? TEXT : Color.GRAY));
    }

    /** A button that would do nothing is grey, but still takes a click, to say why. */
    private static JButton button(Action action, Session session) {
        JButton button = new JButton(action.label() + "  (" + action.key() + ")");
        button.setUI(new BasicButtonUI());
        button.setFont(FONT);
        button.setBackground(BUTTON);
        button.setHorizontalAlignment(JButton.LEFT);
        button.setBorder(BorderFactory.createEmptyBorder(8, 12, 8, 12));
        button.setFocusable(false);
        button.addActionListener(click -> session.perform(action));
        return button;
    }

    private static JLabel label() {
        JLabel label = new JLabel();
        label.setFont(FONT);
        label.setForeground(TEXT);
        label.setBorder(BorderFactory.createEmptyBorder(10, 14, 10, 14));
        return label;
    }

    private static JPanel panel() {
        JPanel panel = new JPanel(new BorderLayout());
        panel.setBackground(BAR);
        return panel;
    }
}
