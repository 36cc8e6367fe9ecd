/** Several searches of one position, put together as one answer. */
package klondike.solver.inquiry;
