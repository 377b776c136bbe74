:- op(700, xfx, costs).

tea costs 3.
cake costs 7.
