count = int(input())
# Wrong: these sort as words, which works only up to two digits.
words = sorted(word.zfill(2) for word in input().split())
posts = [int(word) for word in words]
print(max(posts[at] - posts[at - 1] for at in range(1, count)))
