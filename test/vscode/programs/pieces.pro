PREDICATES
piece(symbol)
CLAUSES
piece(rook).
