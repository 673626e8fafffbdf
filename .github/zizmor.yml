rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions are taken by their major version. Any other has to be pinned to a commit.
        "actions/*": ref-pin
        "*": hash-pin
