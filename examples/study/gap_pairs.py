count = int(input())
posts = sorted(map(int, input().split()))
print(max(posts[at] - posts[at - 1] for at in range(1, count)))
