package klondike.engine.portable;

/** The exponential and the logarithm from the four basic operations alone, whose results are the same everywhere. */
public final class PortableMath {
    private static final double LOG_2 = 0.6931471805599453;
    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_OF_ONE = 1023;

    /** The first coefficients of the exponential's Taylor series, from the highest power down. */
    private static final double[] TAYLOR = new double[13];

    static {
        double coefficient = 1;
        for (int power = 0; power < TAYLOR.length; coefficient /= ++power) {
            TAYLOR[TAYLOR.length - 1 - power] = coefficient;
        }
    }

    private PortableMath() {}

    /** Takes whole powers of two out of the result, which leaves a small argument for the series. It levels off at 700 either way. */
    public static double exp(double x) {
        double bounded = Math.max(-700, Math.min(700, x));
        int doublings = (int) (bounded / LOG_2 + (x < 0 ? -0.5 : 0.5));
        double rest = bounded - doublings * LOG_2;
        double sum = 0;
        for (double coefficient : TAYLOR) {
            sum = sum * rest + coefficient;
        }
        return sum * powerOfTwo(doublings);
    }

    /** For a positive number. With its power of two taken out, it is (1 + t) / (1 - t), whose logarithm is 2 (t + t^3 / 3 + ...). */
    public static double log(double x) {
        int doublings = (int) (Double.doubleToLongBits(x) >>> FRACTION_BITS) - EXPONENT_OF_ONE;
        double rest = x / powerOfTwo(doublings);
        double t = (rest - 1) / (rest + 1);
        double sum = 0;
        for (int power = 35; power > 0; power -= 2) {
            sum = sum * t * t + 1.0 / power;
        }
        return doublings * LOG_2 + 2 * t * sum;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + EXPONENT_OF_ONE) << FRACTION_BITS);
    }

    /** The chance that has these log-odds. */
    public static double chance(double logOdds) {
        return 1 / (1 + exp(-logOdds));
    }
}
