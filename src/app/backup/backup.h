/* All that the user has stored, as one text file. docs/saved-data.md describes it. */
#ifndef APP_BACKUP_BACKUP_H
#define APP_BACKUP_BACKUP_H

#include "app/profile/profile.h"
#include "app/work/folder.h"

void backup_write(Profile *profile, const WorkFolder *folder, Text *out);

/* From the first bytes of a file. */
bool is_backup(const char *start);
bool file_is_backup(const char *path);

/* Adds what the backup has and the user lacks. The user's data is replaced only by a better result.
 * `added` counts the work files added. A damaged backup changes nothing. */
bool backup_merge(const Text *backup, Profile *profile, WorkFolder *folder, int *added,
                  Problem *problem);

/* Records the time of a backup that has just been made. */
void backup_note_made(const WorkFolder *folder);

/* How many work files and ghosts have changed since the last backup. */
int backup_count_newer(const WorkFolder *folder);

#endif
