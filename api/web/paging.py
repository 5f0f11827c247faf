"""Which pages of a long list get a link of their own."""

_NEIGHBOURS = 2


def page_numbers(offset: int, size: int, total: int) -> list[int | None]:
    """The first, the last and those around the present one. `None` stands for those between.

    >>> page_numbers(offset=90, size=10, total=195)
    [1, None, 8, 9, 10, 11, 12, None, 20]
    """
    present, last = offset // size + 1, (total + size - 1) // size
    near = {1, last, *range(present - _NEIGHBOURS, present + _NEIGHBOURS + 1)}
    numbers: list[int | None] = []
    previous = 0
    for number in sorted(number for number in near if 1 <= number <= last):
        if number > previous + 1:
            numbers.append(None)
        numbers.append(number)
        previous = number
    return numbers
