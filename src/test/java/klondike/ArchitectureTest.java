package klondike;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("klondike");

    @ParameterizedTest
    @CsvSource({
        "klondike, ''",
        "klondike.deal, ''",
        "klondike.engine, ''",
        "klondike.solver, engine",
        "klondike.format, deal",
        "klondike.study, deal solver format"
    })
    void aPackageUsesOnlyTheRulesAndThePackagesListed(String name, String mayUse) {
        String[] allowed = Stream.concat(
                        Stream.of("klondike", name),
                        Arrays.stream(mayUse.split(" ")).map("klondike."::concat))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(name)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("klondike..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.resideInAnyPackage(allowed))))
                .check(SOURCE);
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("klondike.cli")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(SOURCE);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }
}
