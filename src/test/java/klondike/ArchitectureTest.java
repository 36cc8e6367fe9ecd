package klondike;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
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
        "klondike.proof, ''",
        "klondike.engine, proof",
        "klondike.solver, engine proof",
        "klondike.format, deal",
        "klondike.picture, format engine.state engine.portable",
        "klondike.advice, deal engine solver proof",
        "klondike.wording, solver advice",
        "klondike.study, deal solver format advice wording proof",
        "klondike.service, deal solver format advice wording proof study picture",
        "klondike.flags, format service",
        "klondike.play, deal solver format advice wording proof service"
    })
    void aPackageUsesOnlyTheRulesAndThePackagesListed(String name, String mayUse) {
        String[] allowed = Stream.concat(
                        Stream.of("klondike", "klondike.spelling", tree(name)),
                        Arrays.stream(mayUse.split(" "))
                                .filter(used -> !used.isEmpty())
                                .map(used -> tree("klondike." + used)))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(tree(name))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("klondike..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.resideInAnyPackage(allowed))))
                .check(SOURCE);
    }

    /** A package and those below it, except for the root. */
    private static String tree(String name) {
        return name.equals("klondike") ? name : name + "..";
    }

    @Test
    void theOnlyCyclesAreBetweenAPackageAndItsOwnSubpackages() {
        slices().matching("klondike.(*)..").should().beFreeOfCycles().check(SOURCE);
        slices().matching("klondike.(*).(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noFolderHasMoreThanEighteenClasses() {
        Map<String, Long> sizes = namedClasses()
                .filter(JavaClass::isTopLevelClass)
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        assertThat(sizes).allSatisfy((name, size) -> assertThat(size).as(name).isLessThanOrEqualTo(18));
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(namedClasses().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    private static Stream<JavaClass> namedClasses() {
        return SOURCE.stream()
                .filter(type ->
                        !type.isAnonymousClass() && !type.getSimpleName().matches("package-info|[0-9]*"));
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("klondike.cli..")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "java.awt.., klondike.play.window klondike.cli.image",
        "javax.imageio.., klondike.cli.image",
        "javax.swing.., klondike.play.window",
        "org.jline.., klondike.play.terminal",
        "picocli.., klondike.cli.. klondike.flags"
    })
    void onlyOnePackageUsesEachToolkit(String toolkit, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackages(user.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(toolkit)
                .check(SOURCE);
    }

    @Test
    void theServiceUsesNothingThatABrowserLacks() {
        noClasses()
                .that()
                .resideInAPackage("klondike.service..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(nio\\.file|lang\\.reflect|util\\.concurrent)\\..*|java\\.io\\.File.*|java\\.lang\\.Thread")
                .check(SOURCE);
    }

    @Test
    void theViewsNeverSeeAPositionAndSoHoldNoRule() {
        noClasses()
                .that()
                .resideInAnyPackage("klondike.play.terminal", "klondike.play.window")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Position.class, Game.class)
                .check(SOURCE);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }
}
