# Copy this to .github/workflows/review.yml in the group's repository, and set
# two of the repository's variables: VERSUS_GIT to the address that you cloned
# versus from, and VERSUS_REV to the commit that you have tried, which
# `git rev-parse HEAD` prints there. Start it from the Actions tab: the review
# is the run's summary.
name: review

on:
  workflow_dispatch:
    inputs:
      week:
        description: The folder with this week's problem files
        required: true
      solutions:
        description: The folder to search for solutions
        default: .

# The members' code runs here. Every job gets a token, so this one's can only
# read, and the checkout does not leave it on the disk.
permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - name: Install versus
        env:
          VERSUS_GIT: ${{ vars.VERSUS_GIT }}
          VERSUS_REV: ${{ vars.VERSUS_REV }}
        # A branch or a tag can move, so only a whole commit's hash will do.
        run: |
          [[ $VERSUS_REV =~ ^[0-9a-f]{40}$ ]] || { echo "::error::Set VERSUS_REV to a commit's hash"; exit 1; }
          cargo install --locked --git "$VERSUS_GIT" --rev "$VERSUS_REV"
      - name: Review the week
        env:
          WEEK: ${{ inputs.week }}
          SOLUTIONS: ${{ inputs.solutions }}
        run: versus review --lang ko -- "$WEEK"/*.toml "$SOLUTIONS" >>"$GITHUB_STEP_SUMMARY"
