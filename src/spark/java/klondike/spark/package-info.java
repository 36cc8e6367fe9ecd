/** The Apache Spark job. It shares its options and its summary with the commands. */
@NullMarked
package klondike.spark;

import org.jspecify.annotations.NullMarked;
