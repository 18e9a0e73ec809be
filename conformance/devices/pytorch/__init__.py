"""The workers of the targets `torch` and `inductor`. Target files name these modules. Only a worker imports them."""
