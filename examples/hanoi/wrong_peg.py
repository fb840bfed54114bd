"""Wrong: the second call sends the disks back where they came from."""


def h(n: int, source: int, target: int, spare: int) -> str:
    move = f"{source} {target}\n"
    if n == 1:
        return move
    return h(n - 1, source, spare, target) + move + h(n - 1, spare, source, target)


disks = int(input())
print(2**disks - 1)
if disks <= 20:
    print(h(disks, 1, 3, 2), end="")
