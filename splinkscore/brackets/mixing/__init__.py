"""The mixer's seating: who partners whom, at which table, and who sits out.

A *seating* is one round. A *table* is its players' seeds in seat order, so the first and second
are partners, and the third and fourth.
"""
